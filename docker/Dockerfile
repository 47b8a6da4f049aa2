# The server with its page, arcfire-ctl and the bots, with the libraries that they load and nothing
# else. From the top of the tree:
#
#   docker build -f docker/Dockerfile -t arcfire .
#   docker run -d --name arcfire -p 7777:7777/udp -p 7777:7777/tcp -v arcfire:/data arcfire --web

FROM debian:bookworm-slim AS toolchain
WORKDIR /source
# Copied alone, so that a change to the code keeps these slow layers.
COPY scripts/install scripts/
RUN scripts/install build web
COPY scripts/build-web-libraries scripts/
RUN scripts/build-web-libraries build/web/libraries

FROM toolchain AS build
COPY . .
RUN scripts/build --no-window --web && docker/gather /image build/release/bin/*

FROM scratch
LABEL org.opencontainers.image.title="Arcfire" \
      org.opencontainers.image.description="The server of a top-down co-op shooter" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image /
# A container's loopback is its own, so a published port or a scraper could not reach HTTP there.
ENV PATH=/usr/local/bin ARCFIRE_DATA_DIR=/data ARCFIRE_HTTP_BIND=0.0.0.0
# A number needs no /etc/passwd, and lets Kubernetes verify that it is not root.
USER 65532:65532
VOLUME /data
EXPOSE 7777/udp 7777/tcp
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["arcfire-ctl", "health"]
ENTRYPOINT ["arcfire-server"]
