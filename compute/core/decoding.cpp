#include "compute/core/decoding.h"

#include "compute/core/files.h"
#include "compute/core/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <algorithm>
#include <array>
#include <utility>

namespace skybeam {
namespace {

/// The manual promises Latin-1, whose µ, ° and no-break space bear on a table's numbers. Its bytes are its characters.
void takeAsLatin1(const void* /*context*/, UConverterToUnicodeArgs* args, const char* bytes, std::int32_t count,
                  UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    *status = U_ZERO_ERROR;
    for (const char byte : std::string_view(bytes, count)) {
        const UChar character = static_cast<unsigned char>(byte);
        ucnv_cbToUWriteUChars(args, &character, 1, 0, status);
    }
}

/// The replacement is never longer than the pattern, so this works in place.
void replaceAll(std::string& text, std::string_view pattern, std::string_view replacement) {
    std::size_t read = text.find(pattern);
    if (read == std::string::npos) return;
    char* write = text.data() + read;
    while (read < text.size()) {
        read += pattern.size();
        const std::size_t next = std::min(text.find(pattern, read), text.size());
        write = std::ranges::copy(replacement, write).out;
        std::char_traits<char>::move(write, text.data() + read, next - read);
        write += next - read;
        read = next;
    }
    text.resize(write - text.data());
}

} // namespace

std::string Decoder::decode(std::string_view bytes, bool isLast) {
    UErrorCode status = U_ZERO_ERROR;
    const char* in = bytes.data();
    if (!from_) {
        const auto headBytes = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), 8));
        const char* marked = ucnv_detectUnicodeSignature(in, headBytes, nullptr, &status);
        from_.reset(ucnv_open(marked ? marked : "UTF-8", &status), ucnv_close);
        to_.reset(ucnv_open("UTF-8", &status), ucnv_close);
        ucnv_setToUCallBack(from_.get(), takeAsLatin1, nullptr, nullptr, nullptr, &status);
        require(U_SUCCESS(status) != 0, "ICU converts Unicode");
    }
    std::string text;
    text.reserve(bytes.size());
    std::array<char, 1 << 14> piece{};
    std::array<UChar, 1024> pivot{};
    UChar *pivotRead = pivot.data(), *pivotWritten = pivot.data();
    do {
        char* out = piece.data();
        status = U_ZERO_ERROR;
        ucnv_convertEx(to_.get(), from_.get(), &out, piece.end(), &in, bytes.end(), pivot.data(), &pivotRead,
                       &pivotWritten, pivot.end(), 0, static_cast<UBool>(isLast), &status);
        text.append(piece.data(), out);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    require(U_SUCCESS(status) != 0, "ICU converts any bytes");
    if (text.find('\0') != std::string::npos)
        throw InputError(origin_,
                         TEXT("this is a binary file where text was expected; check that it is the right file"));
    text.insert(0, std::exchange(heldText_, {}));
    for (; !isLast && heldText_.size() < 2 && text.ends_with('\r'); text.pop_back()) heldText_ += '\r';
    if (isLast && text.ends_with('\x1A')) text.pop_back(); // The end-of-file mark of DOS.
    replaceAll(text, "\xEF\xBB\xBF", "");
    replaceAll(text, "\r\r\n", "\n");
    replaceAll(text, "\r\n", "\n");
    replaceAll(text, "\r", "\n");
    replaceAll(text, "\u00A0", " ");
    replaceAll(text, "\u2212", "-");
    return text;
}

std::string decodeText(std::string bytes, const std::filesystem::path& origin) {
    bytes = Decoder(origin).decode(bytes, true);
    if (trim(bytes).empty()) throw InputError(origin, TEXT("the file is empty; copy or save it again"));
    return bytes;
}

} // namespace skybeam
