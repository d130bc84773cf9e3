# Two images of one build: `server`, the default, and `tests`. It needs BuildKit, and the root of the
# repository as its context. Packages are installed before any source is copied, and compiled objects
# are cached, so a change to the source costs only what it changed.

FROM debian:bookworm-slim AS base
# `install-packages NAME` installs one list of debian-packages.sh.
COPY deploy/debian-packages.sh deploy/install-packages /usr/local/sbin/

FROM base AS tools
RUN install-packages server

FROM tools AS build
# With CI=true, compiler warnings are errors.
ARG CI=false
WORKDIR /src
COPY . .
RUN --mount=type=cache,id=hollowgate,target=/root/.cache/ccache \
    cmake --preset server -DHOLLOWGATE_WERROR="$CI" && \
    cmake --build --preset server --parallel "$(nproc)" && \
    cmake --install build --strip --prefix /opt/hollowgate

FROM tools AS tests
RUN install-packages test
WORKDIR /src
COPY --from=build /src .
RUN --mount=type=cache,id=hollowgate,target=/root/.cache/ccache \
    cmake build -DHOLLOWGATE_TESTS=ON && \
    cmake --build build --target integration_tests --parallel "$(nproc)"
ENTRYPOINT ["ctest", "--preset", "default", "--label-regex", "integration"]

FROM base AS server
RUN install-packages runtime && \
    useradd --no-log-init --uid 27373 --user-group --home-dir /data hollowgate && \
    install --directory --owner hollowgate --group hollowgate /data && mkdir /maps
COPY --from=build /opt/hollowgate/bin /usr/local/bin
COPY --from=build /opt/hollowgate/share/hollowgate /usr/local/share/hollowgate
RUN hollowgate-server --version && hollowgate-cli --version
# By number, so that Kubernetes can tell that it is not root.
USER 27373:27373
ENV HOLLOWGATE_DATA=/data HOLLOWGATE_MAPS=/maps HOLLOWGATE_METRICS=true HOLLOWGATE_METRICS_PORT=27374
VOLUME /data
EXPOSE 27373
# Bash can ask for /healthz, which spares the image an HTTP client.
HEALTHCHECK --interval=5s --timeout=5s CMD ["bash", "-c", \
    "exec 3<>/dev/tcp/127.0.0.1/$HOLLOWGATE_METRICS_PORT && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -x ok <&3"]
ENTRYPOINT ["hollowgate-server"]
