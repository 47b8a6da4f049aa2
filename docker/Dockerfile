# The server and the bots, with the libraries that they load and nothing else. From the top of the
# tree:
#
#   docker build -f docker/Dockerfile -t arcfire .
#   docker run --rm -p 7777:7777/udp arcfire
#   docker run --rm --entrypoint arcfire-bots arcfire HOST --bots 8

FROM debian:bookworm-slim AS toolchain
WORKDIR /source
# Copied alone, so that a change to the code keeps this layer.
COPY scripts/install scripts/
RUN scripts/install build

FROM toolchain AS build
COPY . .
RUN scripts/build --no-window \
 && docker/gather /image build/release/bin/arcfire-server build/release/bin/arcfire-bots

FROM scratch
COPY --from=build /image /
ENV PATH=/usr/local/bin
# A number needs no /etc/passwd, and lets Kubernetes verify that it is not root.
USER 65532:65532
EXPOSE 7777/udp
ENTRYPOINT ["arcfire-server"]
