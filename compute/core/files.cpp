#include "compute/core/files.h"

#include "compute/core/text.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <memory>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

std::string gunzip(std::string_view packed, const fs::path& origin) {
    // Tables of numbers pack by a factor of about five.
    const std::size_t limit = std::max<std::size_t>(std::size_t{64} << 20, packed.size() * 100);
    z_stream stream{};
    require(inflateInit2(&stream, 16 + MAX_WBITS) == Z_OK, "zlib did not start");
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    std::string text;
    std::array<char, 1 << 16> block{};
    while (true) {
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        const uInt offered = stream.avail_in = std::min<std::size_t>(packed.size(), 1 << 20);
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw InputError(origin, TEXT("the compressed file is damaged or cut short; copy it again"));
        packed.remove_prefix(offered - stream.avail_in);
        text.append(block.data(), block.size() - stream.avail_out);
        if (text.size() > limit)
            throw InputError(origin,
                             TEXT("the file unpacks to over 100 times its size; unpack it yourself if that is meant"));
        if (status != Z_STREAM_END) continue;
        if (!packed.starts_with("\x1F\x8B")) return text;
        inflateReset(&stream); // Joined gzip files are one file.
    }
}

void appendUtf8(std::string& text, char32_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t i) -> char32_t {
        return static_cast<unsigned char>(bytes[i + !bigEndian]) << 8 |
               static_cast<unsigned char>(bytes[i + bigEndian]);
    };
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit(i);
        if ((code & 0xFC00) == 0xD800 && i + 3 < bytes.size()) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(i) & 0x3FF));
        }
        appendUtf8(text, code);
    }
    return text;
}

bool isUtf8(std::string_view text) {
    int owed = 0;
    for (const unsigned char byte : text) {
        if (((byte & 0xC0) == 0x80) != (owed > 0)) return false;
        owed = owed > 0 ? owed - 1 : byte >= 0xF0 ? 3 : byte >= 0xE0 ? 2 : byte >= 0xC0 ? 1 : 0;
    }
    return owed == 0;
}

std::string fromLatin1(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) appendUtf8(text, byte);
    return text;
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

std::uintmax_t requireInputFile(const fs::path& path) {
    if (path.empty()) throw InputError(TEXT("no file was named; give the name of one"));
    std::error_code problem;
    const auto status = fs::status(path, problem);
    if (status.type() == fs::file_type::not_found)
        throw InputError(path, TEXT("there is no such file; check the name and the folder"));
    if (!problem && !fs::is_regular_file(status))
        throw InputError(path, TEXT("this is a folder or a device; name an ordinary file"));
    if (!problem && access(path.c_str(), R_OK) != 0) problem = lastSystemError();
    const auto size = problem ? 0 : fs::file_size(path, problem);
    if (problem) throw InputError(path, TEXT("the file cannot be read (%1); check its permissions"), problem.message());
    if (size == 0) throw InputError(path, TEXT("the file is empty; copy or save it again"));
    return size;
}

std::string readBytes(const fs::path& path, std::size_t limit) {
    const std::size_t size = std::min<std::uintmax_t>(requireInputFile(path), limit);
    requireMemory(static_cast<double>(size), Message::plain(path.string()));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw InputError(path, TEXT("reading failed part-way; check the disk, or copy the file again"));
    return bytes;
}

std::string decodeText(std::string bytes, const fs::path& origin) {
    if (bytes.starts_with("\x1F\x8B")) bytes = gunzip(bytes, origin);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes = fromUtf16(bytes, bytes[0] == '\xFE');
    if (bytes.find('\0') != std::string::npos)
        throw InputError(origin,
                         TEXT("this is a binary file where text was expected; check that it is the right file"));
    if (!isUtf8(bytes)) bytes = fromLatin1(bytes);
    if (bytes.ends_with('\x1A')) bytes.pop_back(); // The end-of-file mark of DOS.
    replaceAll(bytes, "\xEF\xBB\xBF", "");
    replaceAll(bytes, "\r\r\n", "\n");
    replaceAll(bytes, "\r\n", "\n");
    replaceAll(bytes, "\r", "\n");
    replaceAll(bytes, "\u00A0", " ");
    replaceAll(bytes, "\u2212", "-");
    if (trim(bytes).empty()) throw InputError(origin, TEXT("the file is empty; copy or save it again"));
    return bytes;
}

std::string readText(const fs::path& path) {
    return decodeText(readBytes(path), path);
}

PendingFile::PendingFile(fs::path finalPath) : final_(std::move(finalPath)) {
    static std::atomic<unsigned> serial;
    std::error_code problem;
    const auto status = fs::status(final_, problem);
    if (final_.filename().empty() || (fs::exists(status) && !fs::is_regular_file(status)))
        throw InputError(final_, TEXT("this is a folder or a device; name an ordinary file"));
    problem.clear();
    if (final_.has_parent_path()) fs::create_directories(final_.parent_path(), problem);
    if (problem) fail(problem);
    temporary_ = final_.parent_path() / (".skybeam-" + std::to_string(getpid()) + '-' + std::to_string(++serial));
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void PendingFile::append(std::string_view bytes) {
    std::ofstream file(temporary_, std::ios::binary | std::ios::app);
    file << bytes;
    if (file) file.close();
    if (!file) fail(lastSystemError());
}

void PendingFile::commit() {
    const int descriptor = open(temporary_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) fail(lastSystemError());
    std::error_code problem = fsync(descriptor) == 0 ? std::error_code{} : lastSystemError();
    close(descriptor);
    if (!problem) fs::rename(temporary_, final_, problem);
    if (problem) fail(problem);
}

void PendingFile::fail(const std::error_code& cause) const {
    throw InputError(final_, TEXT("the file cannot be written (%1); choose another place"), cause.message());
}

void writeFile(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.append(bytes);
    file.commit();
}

void requireMemory(double bytes, const Message& what) {
    double available = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0)
        available = std::min(available, static_cast<double>(cap.rlim_cur));
    if (!(bytes <= available))
        throw InputError(TEXT("%1 needs %2 GB of memory, and there are %3 GB; choose a smaller size"), what,
                         bytes / 1e9, available / 1e9);
}

} // namespace skybeam
