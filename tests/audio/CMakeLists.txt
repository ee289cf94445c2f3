shackle_test(audio USES audio)
