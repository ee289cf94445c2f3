# From the top of the checkout: docker build --file deploy/Dockerfile --tag shackle-server .

FROM emscripten/emsdk:3.1.58 AS emscripten

FROM debian:12-slim AS build
COPY --from=emscripten /emsdk /emsdk
WORKDIR /src
# The packages come first, so that a change to the source does not fetch them again.
COPY scripts/setup.sh scripts/packages.txt scripts/
RUN bash -c 'source scripts/setup.sh && install_missing build package web && apt_install python3'
COPY . .
RUN bash -c 'source /emsdk/emsdk_env.sh && scripts/package server'

FROM debian:12-slim
RUN --mount=from=build,source=/src/build/packages,target=/packages apt-get update \
    && apt-get install -y --no-install-recommends /packages/shackle-server_*.deb \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /var/lib/shackle
ENV SHACKLE_STATE=/var/lib/shackle \
    XDG_CACHE_HOME=/var/lib/shackle/cache
# A number, so that Kubernetes can see that it is not root.
USER 10001:10001
WORKDIR /var/lib/shackle
VOLUME /var/lib/shackle
EXPOSE 27960/tcp 27960/udp
HEALTHCHECK --start-period=60s CMD ["shackle-server", "admin", "health"]
ENTRYPOINT ["shackle-server"]
