# From the top of the checkout: docker build --file deploy/Dockerfile --tag shackle-server .

FROM emscripten/emsdk:3.1.58 AS emscripten

FROM debian:12-slim AS build
COPY --from=emscripten /emsdk /emsdk
WORKDIR /src
# The packages come first, so that a change to the source does not fetch them again.
COPY scripts/setup.sh scripts/packages.txt scripts/
RUN bash -c 'source scripts/setup.sh && install_missing build web && apt_install python3'
COPY . .
RUN bash -c 'source /emsdk/emsdk_env.sh && scripts/stage-server /opt/shackle'

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libenet7 libfmt9 libprometheus-cpp-core1.0 librecast1 libsodium23 \
       libspdlog1.10 libssl3 libtomlplusplus3 libutf8proc2 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /var/lib/shackle
COPY --from=build /opt/shackle /opt/shackle
ENV PATH=/opt/shackle/bin:$PATH \
    SHACKLE_STATE=/var/lib/shackle \
    XDG_CACHE_HOME=/var/lib/shackle/cache
# A number, so that Kubernetes can see that it is not root.
USER 10001:10001
WORKDIR /var/lib/shackle
VOLUME /var/lib/shackle
EXPOSE 27960/tcp 27960/udp
HEALTHCHECK --start-period=60s CMD ["shackle-server", "admin", "health"]
ENTRYPOINT ["shackle-server"]
