// Tells a file's encoding from its bytes, decodes it, and evens out line ends and spaces.
#include "common/core/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <utf8proc.h>

namespace hollowgate {
namespace {

constexpr char32_t replacement = 0xFFFD;  ///< Stands for what could not be decoded.

/// The order of the two bytes of a UTF-16 unit.
enum class ByteOrder { little, big };

/// The byte order of `bytes` if they are UTF-16: by their mark, or by where their zeros lie.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return ByteOrder::little;
    if (bytes.starts_with("\xFE\xFF")) return ByteOrder::big;
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= bytes.size() / 8) return std::nullopt;
    return zeros[1] > zeros[0] ? ByteOrder::little : ByteOrder::big;
}

/// The code points of `bytes`, which are UTF-16 in `order`.
std::u32string from_utf16(std::string_view bytes, ByteOrder order) {
    const std::size_t high = order == ByteOrder::big ? 0 : 1;
    std::u32string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const char32_t unit = (static_cast<unsigned char>(bytes[i + high]) * 256U) +
                              static_cast<unsigned char>(bytes[i + 1 - high]);
        if (unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36) {
            text.back() = 0x10000 + ((text.back() & 0x3FF) << 10) + (unit & 0x3FF);
        } else {
            text += unit;
        }
    }
    return text;
}

/// The code points of `bytes`, which are Windows-1252.
std::u32string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::u32string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        text += code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code;
    }
    return text;
}

/// The code points of `bytes`, in whichever encoding they are.
std::u32string from_any(std::string_view bytes) {
    if (const auto order = utf16_order(bytes)) return from_utf16(bytes, *order);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    std::u32string text = to_utf32(bytes);
    return to_utf8(text) == bytes ? text : from_windows_1252(bytes);
}

/// Ends the line at the end of `text`, dropping its trailing blanks.
void end_line(std::u32string& text) {
    while (text.ends_with(U' ') || text.ends_with(U'\t')) text.pop_back();
    text += U'\n';
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    constexpr std::u32string_view invisible = U"\uFEFF\u200B\x1A";  // Marks, and DOS's end of file.
    const std::u32string raw = from_any(bytes);
    // A lone "\r" ends a line only in a file that has no "\n", as on classic Macs.
    const char32_t line_end = raw.find(U'\n') == std::u32string::npos ? U'\r' : U'\n';
    std::u32string text;
    for (const char32_t code : raw) {
        if (code == line_end) {
            end_line(text);
        } else if (code != U'\r' && invisible.find(code) == std::u32string_view::npos) {
            const bool space = utf8proc_category(static_cast<int>(code)) == UTF8PROC_CATEGORY_ZS;
            text += space ? U' ' : code;
        }
    }
    if (!text.empty() && !text.ends_with(U'\n')) end_line(text);
    return to_utf8(text);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

std::u32string to_utf32(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto used = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           std::ssize(text), &code);
        codes += used > 0 ? static_cast<char32_t>(code) : replacement;
        text.remove_prefix(used > 0 ? static_cast<std::size_t>(used) : 1);
    }
    return codes;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code : text) {
        const bool valid = utf8proc_codepoint_valid(static_cast<int>(code));
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto size =
            utf8proc_encode_char(static_cast<int>(valid ? code : replacement), encoded.data());
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(encoded[i]);
    }
    return bytes;
}

}  // namespace hollowgate
