// Decodes and encodes JPEG with libjpeg-turbo.
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <jpeglib.h>
// This one needs the one above.
#include <jerror.h>

#include "common/pictures/codecs.hpp"

namespace hollowgate::codecs {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;  ///< Of the segment that holds Exif.
constexpr int most_scans = 100;  ///< Of a progressive file. Each can take a pass over all of it.
constexpr long most_jpeg_memory = 512L << 20;  ///< For a progressive file's coefficients.

/// Takes libjpeg's errors and warnings. It prints nothing, and never ends the program.
struct JpegErrors : jpeg_error_mgr {
    JpegErrors() : jpeg_error_mgr{} {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr codec) {
            std::longjmp(static_cast<JpegErrors*>(codec->err)->escape, 1);
        };
        emit_message = [](j_common_ptr codec, int /*level*/) {
            constexpr std::array losses{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE,
                                        JWRN_MUST_RESYNC};
            if (std::ranges::count(losses, codec->err->msg_code) > 0)
                static_cast<JpegErrors*>(codec->err)->lost_data = true;
        };
    }

    /// Does `work`, and says whether libjpeg let it finish. An error jumps out of it, so it must
    /// hold nothing that has a destructor while it calls libjpeg.
    bool survives(const std::function<void()>& work) {
        if (setjmp(escape) != 0) return false;
        work();
        return true;
    }

    std::jmp_buf escape{};   ///< Where an error goes.
    bool lost_data = false;  ///< Whether a warning said that some of the picture is missing.
};

/// Has libjpeg give up on a file with too many scans.
void limit_scans(j_common_ptr codec) {
    if (reinterpret_cast<j_decompress_ptr>(codec)->input_scan_number > most_scans)
        ERREXIT1(codec, JERR_BAD_SCAN_SCRIPT, most_scans);
}

/// Turns the inverted CMYK in `pixels`, as print shops' files have it, into RGBA.
void cmyk_to_rgba(Pixels& pixels) {
    for (auto pixel = pixels.rgba.begin(); pixel != pixels.rgba.end(); pixel += 4) {
        for (int i = 0; i < 3; ++i) pixel[i] = static_cast<std::uint8_t>(pixel[i] * pixel[3] / 255);
        pixel[3] = 255;
    }
}

/// Fills `pixels` from `codec`, which has read its header, at the least size that is large enough.
void read_scanlines(jpeg_decompress_struct& codec, Pixels& pixels) {
    const bool cmyk = codec.num_components == 4;
    codec.out_color_space = cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    const unsigned longest = std::max(codec.image_width, codec.image_height);
    codec.scale_num = codec.scale_denom = 1;
    while (codec.scale_denom < 8 && longest / (2 * codec.scale_denom) >= max_picture_side)
        codec.scale_denom *= 2;
    jpeg_start_decompress(&codec);
    pixels =
        blank_pixels(static_cast<int>(codec.output_width), static_cast<int>(codec.output_height));
    for (int y = 0; y < pixels.height; ++y) {
        JSAMPROW row = pixel_at(pixels, 0, y);
        jpeg_read_scanlines(&codec, &row, 1);
    }
    if (cmyk) cmyk_to_rgba(pixels);
}

/// The Exif block among the segments that `codec` has saved.
std::string exif_of(const jpeg_decompress_struct& codec) {
    for (const auto* marker = codec.marker_list; marker != nullptr; marker = marker->next) {
        const std::string_view data(reinterpret_cast<char*>(marker->data), marker->data_length);
        if (data.starts_with("Exif")) return std::string(data);
    }
    return {};
}

}  // namespace

std::optional<Decoding> decode_jpeg(std::string_view file, std::int64_t most) {
    JpegErrors errors;
    jpeg_progress_mgr progress{.progress_monitor = limit_scans};
    jpeg_decompress_struct codec{.err = &errors};
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(
        &codec, jpeg_destroy_decompress);
    const auto failure = [&] {
        std::array<char, JMSG_LENGTH_MAX> complaint{};
        errors.format_message(reinterpret_cast<j_common_ptr>(&codec), complaint.data());
        return undecodable(complaint.data());
    };
    const bool has_header = errors.survives([&] {
        jpeg_create_decompress(&codec);
        codec.progress = &progress;
        codec.mem->max_memory_to_use = most_jpeg_memory;
        jpeg_mem_src(&codec, reinterpret_cast<const unsigned char*>(file.data()),
                     static_cast<std::uint32_t>(file.size()));
        jpeg_save_markers(&codec, exif_marker, 0xFFFF);
        jpeg_read_header(&codec, TRUE);
    });
    if (!has_header) {
        if (errors.msg_code == JERR_NO_SOI || file.empty()) return std::nullopt;
        return failure();
    }
    if (std::int64_t{codec.image_width} * codec.image_height > 4 * most)
        return too_many_pixels(codec.image_width, codec.image_height, 4 * most);

    Decoded decoded{.exif = exif_of(codec), .lossy = true};
    if (!errors.survives([&] { read_scanlines(codec, decoded.pixels); })) {
        if (errors.msg_code != JERR_NO_BACKING_STORE) return failure();
        return tl::unexpected(ReadError{ReadError::Kind::too_large,
                                        "a JPEG of this size must not be saved as progressive"});
    }
    decoded.damaged = errors.lost_data;
    return decoded;
}

std::string encode_jpeg(const Pixels& pixels) {
    JpegErrors errors;
    jpeg_compress_struct codec{.err = &errors};
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    const bool encoded = errors.survives([&] {
        jpeg_create_compress(&codec);
        jpeg_mem_dest(&codec, &bytes, &size);
        codec.image_width = static_cast<JDIMENSION>(pixels.width);
        codec.image_height = static_cast<JDIMENSION>(pixels.height);
        codec.input_components = 4;
        codec.in_color_space = JCS_EXT_RGBA;
        jpeg_set_defaults(&codec);
        jpeg_set_quality(&codec, 88, TRUE);
        jpeg_start_compress(&codec, TRUE);
        for (int y = 0; y < pixels.height; ++y) {
            auto* row = const_cast<JSAMPROW>(pixel_at(pixels, 0, y));
            jpeg_write_scanlines(&codec, &row, 1);
        }
        jpeg_finish_compress(&codec);
    });
    jpeg_destroy_compress(&codec);
    if (!encoded) throw std::bad_alloc();  // Nothing else can go wrong with valid pixels.
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
    return {reinterpret_cast<char*>(bytes), size};
}

}  // namespace hollowgate::codecs
