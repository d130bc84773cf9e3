# The packages that each job needs on Debian 12 or 13. `run` and the Dockerfile both read this.
# shellcheck shell=bash disable=SC2034

# To build the server and the console client.
server_packages=(g++ cmake ninja-build ccache pkg-config protobuf-compiler libprotobuf-dev
  libasio-dev libspdlog-dev libfmt-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev
  libpcg-cpp-dev libicu-dev libexpected-dev libssl-dev libsqlitecpp-dev
  libcpp-httplib-dev prometheus-cpp-dev libzstd-dev libargon2-dev libminiupnpc-dev
  libjpeg-dev libspng-dev libgif-dev libexif-dev libstb-dev)

# To run those two, on Debian 12 alone. The server's image does not build if one is missing here.
runtime_packages=(libprotobuf32 libspdlog1.10 libfmt9 libtomlplusplus3 libicu72 libssl3
  libsqlite3-0 libcpp-httplib0.11 libprometheus-cpp-core1.0 libzstd1 libargon2-1 libminiupnpc17
  libjpeg62-turbo libspng0 libgif7 libexif12)

window_packages=(libsfml-dev libglm-dev libgl-dev libgl1-mesa-dri libopenal-dev libx11-dev
  libxkbcommon-dev libepoxy-dev libsdl2-dev libraqm-dev libfontconfig-dev libfreetype-dev
  fonts-inter fonts-vollkorn fonts-dejavu-core fonts-droid-fallback fonts-lohit-deva)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev iproute2 util-linux
  openssl python3 python3-protobuf groff-base miniupnpd-nftables nftables)
window_test_packages=(xvfb xdotool x11-apps xclip x11-xkb-utils xkb-data)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck python3 mypy flake8
  g++-mingw-w64-x86-64-posix)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
packaging_packages=(dpkg-dev file)

# To cross-compile for Windows, on Debian 12 alone, and to try the result.
windows_packages=(g++-mingw-w64-x86-64-posix dpkg-dev debian-archive-keyring make meson gperf perl
  autoconf automake autopoint gettext libtool tcl icu-devtools librsvg2-bin icoutils)
wine_packages=(wine wine64 unzip netpbm)
