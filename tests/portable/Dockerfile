# The two halves of a player's desktop, kept apart so that the game gets no library from the tools
# that work it: `screen` has the display and the sound server, and `desktop` is where the game runs.

FROM debian:bookworm-slim AS screen
RUN apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends \
    xvfb xdotool netpbm pulseaudio pulseaudio-utils

FROM debian:bookworm-slim AS bootstrap
RUN apt-get -qq update && apt-get -qq install --no-install-recommends debootstrap
ARG RELEASE
RUN debootstrap --variant=minbase "$RELEASE" /system && rm /system/var/cache/apt/archives/*.deb

# The least system of that release, with those libraries that any desktop has.
FROM scratch AS desktop
COPY --from=bootstrap /system /
RUN apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq satisfy --no-install-recommends \
    "libx11-6, libxcursor1, libxext6, libxfixes3, libxi6, libxrandr2, libxkbcommon0, libudev1" \
    "libwayland-client0, libwayland-cursor0, libwayland-egl1, libgl1, libgl1-mesa-dri, libgbm1" \
    "libasound2t64 | libasound2, libpulse0, libfontconfig1, libharfbuzz0b, libssl3t64 | libssl3" && \
    apt-get clean && useradd --create-home player
USER player
WORKDIR /home/player
