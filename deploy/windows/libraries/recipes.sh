# How each library of the Windows build is made, by its Debian source package. build-libraries reads
# this, and runs a recipe in the unpacked source.
#
# Those under the LGPL become DLLs, so that a user can replace them. All others are linked in.
# shellcheck shell=bash disable=SC2034,SC2154

target=x86_64-w64-mingw32

libraries=(headers zlib fmtlib spdlog protobuf openssl icu libzstd sqlite3 sqlitecpp
  argon2 miniupnpc cpp-httplib prometheus-cpp libjpeg-turbo libspng giflib libexif
  freetype expat fontconfig harfbuzz fribidi raqm libogg libvorbis flac openal-soft libsfml libsdl2
  libepoxy googletest rapidcheck)

# Those that come from Debian 13 rather than 12.
declare -A suites=([argon2]=trixie [openal-soft]=trixie [raqm]=trixie [rapidcheck]=trixie)

build_headers() {
  local each
  for each in libasio-dev libcli11-dev nlohmann-json3-dev libpcg-cpp-dev libexpected-dev \
    libstb-dev libglm-dev libtomlplusplus-dev; do
    copy_headers $each
  done
  echo 'add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)' >"$prefix/tomlplusplusConfig.cmake"
  # GCC 12.2 writes a path's string as UTF-8, but reads one as Latin-1. This copy of its header
  # reads UTF-8 too.
  mkdir -p "$prefix/mended/bits"
  sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
    "$($target-g++-posix -print-file-name=include/c++/bits/fs_path.h)" >"$prefix/mended/bits/fs_path.h"
}

# Writes a pkg-config file for the library $1, which is linked by $2.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: 0\nLibs: -L%s/lib %s\n' "$1" "$1" "$prefix" "$2" \
    >"$prefix/lib/pkgconfig/$1.pc"
}

build_zlib() {
  CHOST=$target CC=$target-gcc-posix ./configure --static --uname=linux --prefix="$prefix"
  make -j "$(nproc)" install
}

build_fmtlib() { with_cmake -DFMT_TEST=OFF -DFMT_DOC=OFF; }

build_spdlog() { with_cmake -DSPDLOG_BUILD_EXAMPLE=OFF -DCMAKE_UNITY_BUILD=ON; }

build_protobuf() {
  with_cmake -Dprotobuf_BUILD_TESTS=OFF -Dprotobuf_BUILD_PROTOC_BINARIES=OFF \
    -Dprotobuf_WITH_ZLIB=OFF -Dprotobuf_INSTALL=ON
  rm -r "$prefix/lib/cmake/protobuf" # It would name no protoc. CMake's own module finds Debian's.
}

build_openssl() {
  # The folder for its settings is one that only an administrator can write in.
  ./Configure mingw64 --prefix="$prefix" --libdir=lib --openssldir='C:/Program Files/Common Files/SSL' \
    CC="ccache $target-gcc-posix" AR=$target-ar RANLIB=$target-ranlib RC=$target-windres -O2 \
    no-shared no-tests no-module no-dso no-engine no-legacy no-autoload-config \
    no-{aria,bf,camellia,cast,cmp,cms,ct,dtls,ec2m,idea,md4,mdc2,ocsp,rc2,rc4,seed,sm2,sm3,sm4,srp,ts,whirlpool}
  make -j "$(nproc)" build_libs
  make install_dev
}

build_icu() {
  cp "$here/libraries/icu.cmake" CMakeLists.txt
  with_cmake
}

build_libzstd() {
  with_cmake -S build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

build_sqlite3() {
  ./configure --disable-tcl && make sqlite3.c # The source as one file, made by this machine's tools.
  ccache $target-gcc-posix -O2 -DSQLITE_ENABLE_COLUMN_METADATA -c sqlite3.c
  $target-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$prefix/include"
}

build_sqlitecpp() {
  with_cmake -DSQLITECPP_{INTERNAL_SQLITE,RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF
}

build_argon2() {
  make libargon2.a CC=$target-gcc-posix AR=$target-ar OPTTARGET=x86-64
  cp libargon2.a "$prefix/lib" && cp include/argon2.h "$prefix/include"
  describe libargon2 -largon2
}

build_miniupnpc() {
  with_cmake -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
  describe miniupnpc '-lminiupnpc -lws2_32 -liphlpapi'
  echo 'Cflags: -DMINIUPNP_STATICLIB' >>"$prefix/lib/pkgconfig/miniupnpc.pc"
}

build_cpp_httplib() {
  with_cmake -DHTTPLIB_COMPILE=ON -DHTTPLIB_USE_{OPENSSL,ZLIB,BROTLI}_IF_AVAILABLE=OFF
  describe cpp-httplib '-lhttplib -lws2_32'
}

build_prometheus_cpp() {
  with_cmake -DENABLE_{PULL,PUSH,COMPRESSION,TESTING}=OFF -DUSE_THIRDPARTY_LIBRARIES=OFF \
    -DGENERATE_PKGCONFIG=ON
}

build_libjpeg_turbo() { with_cmake -DENABLE_SHARED=OFF -DWITH_{TURBOJPEG,SIMD}=OFF; }

build_libspng() { with_meson -Dbuild_examples=false; }

build_giflib() {
  make libgif.a CC=$target-gcc-posix AR=$target-ar
  cp libgif.a "$prefix/lib" && cp gif_lib.h "$prefix/include"
}

build_libexif() {
  autoreconf --install
  with_configure --disable-{static,nls,docs} LDFLAGS=-static-libgcc
}

build_freetype() { with_meson --auto-features=disabled -Dzlib=disabled; }

build_expat() { with_cmake -S expat -DEXPAT_{DTD,SHARED_LIBS,BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}}=OFF; }

build_fontconfig() { with_meson --auto-features=disabled -Dcache-build=disabled; }

build_harfbuzz() { with_cmake -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF -DCMAKE_UNITY_BUILD=OFF; }

build_fribidi() { with_meson --default-library shared -Ddocs=false; }

build_raqm() {
  : >tests/meson.build # They have no switch.
  with_meson
}

build_libogg() { with_cmake -DINSTALL_DOCS=OFF; }

build_libvorbis() { with_cmake; }

build_flac() {
  with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
    -DWITH_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF
}

build_openal_soft() {
  with_cmake -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,BACKEND_OTHERIO}=OFF \
    -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_BUILD_IMPORT_LIB=OFF
}

build_libsfml() {
  # It names two libraries in a letter case that only Windows would find.
  sed -i 's/OpenGL32/opengl32/; s/openal32/OpenAL32/' cmake/SFMLConfigDependencies.cmake.in
  with_cmake -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_NETWORK=OFF \
    -DSFML_MISC_INSTALL_PREFIX="$prefix/share/SFML"
}

build_libsdl2() {
  with_cmake -DSDL_{SHARED,TEST,AUDIO,RENDER,OPENGL,OPENGLES,VULKAN}=OFF -DSDL2_DISABLE_SDL2MAIN=ON
}

build_libepoxy() { with_meson -Dtests=false -D{egl,glx}=no -Dx11=false; }

build_googletest() { with_cmake; }

build_rapidcheck() { with_cmake -DRC_ENABLE_{TESTS,EXAMPLES}=OFF; }
