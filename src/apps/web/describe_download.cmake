# Writes the size of the WebAssembly for the page's progress bar. A response tells only its compressed size,
# and a page counts only the bytes that come out.
file(SIZE ${CLIENT}/shackle.wasm bytes)
file(WRITE ${CLIENT}/download.json "{\"bytes\": ${bytes}}\n")
