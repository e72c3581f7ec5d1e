#include "compute/core/lines.h"

#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/text.h"

#include <zlib.h>

#include <algorithm>
#include <utility>

namespace skybeam {
namespace {

constexpr unsigned blockBytes = 1 << 20;

} // namespace

// zlib passes a file that is not gzipped through as it is.
BlockReader::BlockReader(std::filesystem::path path, JobContext job)
    : path_(std::move(path)),
      job_(std::move(job)),
      fileBytes_(static_cast<double>(requireInputFile(path_))),
      file_(gzopen(path_.c_str(), "rbe"), gzclose),
      decoder_(path_) {
    if (!file_) throw InputError(path_, TEXT("reading failed part-way; check the disk, or copy the file again"));
}

double BlockReader::shareRead() const {
    return isAtEnd_ ? 1 : std::max(1.0, static_cast<double>(gzoffset(file_.get()))) / fileBytes_;
}

std::string BlockReader::readRaw() {
    // Room for one byte more than a short file has shows its end at once.
    const auto wanted =
        gzdirect(file_.get()) != 0 ? static_cast<unsigned>(std::min<double>(blockBytes, fileBytes_ + 1)) : blockBytes;
    std::string bytes(wanted, '\0');
    const int count = gzread(file_.get(), bytes.data(), wanted);
    int status = Z_OK;
    gzerror(file_.get(), &status);
    if (status == Z_ERRNO)
        throw InputError(path_, TEXT("reading failed part-way; check the disk, or copy the file again"));
    if (count < 0 || status != Z_OK)
        throw InputError(path_, TEXT("the compressed file is damaged or cut short; copy it again"));
    bytes.resize(count);
    isAtEnd_ = std::cmp_less(count, wanted);
    requireModestUnpacking(path_, static_cast<double>(gzoffset(file_.get())), unpackedBytes_ += count);
    return bytes;
}

bool BlockReader::appendTo(std::string& text) {
    if (isAtEnd_) return false;
    job_.throwIfStopped();
    if (text.size() > longestRowBytes)
        throw InputError(path_, TEXT("%1 MB of the file hold no whole row; check that it is the right file"),
                         longestRowBytes / 1'000'000);
    text += nextBlock();
    job_.setProgress(shareRead(), 1);
    return true;
}

std::string BlockReader::nextBlock() {
    const std::string bytes = readRaw();
    std::string text = decoder_.decode(bytes, isAtEnd_);
    isBlank_ = isBlank_ && trim(text).empty();
    if (isAtEnd_ && isBlank_) throw InputError(path_, TEXT("the file is empty; copy or save it again"));
    return text;
}

std::string readText(const std::filesystem::path& path) {
    const auto requireRoom = [&](double bytes) {
        requireTextUpTo(path, bytes, 1000);
        requireMemory(6 * bytes, Message::plain(path.string())); // With its lines or words.
    };
    BlockReader blocks(path, {});
    std::string text = blocks.nextBlock(); // The wrong file may be a very large one, and is refused by its start.
    const std::uintmax_t fileBytes = requireInputFile(path);
    requireRoom(static_cast<double>(fileBytes));
    text.reserve(fileBytes);
    while (!blocks.isAtEnd()) {
        requireRoom(static_cast<double>(text.size()));
        text += blocks.nextBlock();
    }
    return text;
}

LineReader::LineReader(std::filesystem::path path, JobContext job) : blocks_(std::move(path), std::move(job)) {
    blocks_.appendTo(block_);
    estimatedLineCount_ = static_cast<double>(std::ranges::count(block_, '\n') + 1) / blocks_.shareRead();
}

std::optional<std::string_view> LineReader::next() {
    std::size_t end = block_.find('\n', position_);
    while (end == std::string::npos && !blocks_.isAtEnd()) {
        block_.erase(0, std::exchange(position_, 0));
        blocks_.appendTo(block_);
        end = block_.find('\n');
    }
    if (position_ >= block_.size()) return std::nullopt;
    end = std::min(end, block_.size());
    const std::string_view line = std::string_view(block_).substr(position_, end - position_);
    position_ = end + 1;
    ++lineNumber_;
    return line;
}

std::string readStart(const std::filesystem::path& path, std::size_t bytes) {
    try {
        requireInputFile(path);
        const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rbe"), gzclose);
        // A line break of two characters in UTF-16 takes four bytes, and gives one.
        std::string raw(std::min<std::size_t>(4 * bytes + 4, blockBytes), '\0');
        const int count = file ? gzread(file.get(), raw.data(), static_cast<unsigned>(raw.size())) : 0;
        if (count <= 0) return {};
        const std::string text = Decoder(path).decode(std::string_view(raw).substr(0, count), count < std::ssize(raw));
        return text.substr(0, bytes);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace skybeam
