#include "compute/stars/catalog/blocks.h"

#include "compute/core/files.h"
#include "compute/core/text.h"

#include <zlib.h>

#include <algorithm>
#include <utility>

namespace skybeam::stars {
namespace {

constexpr unsigned blockBytes = 1 << 20;
constexpr std::size_t longestRowBytes = std::size_t{64} << 20;

} // namespace

// zlib passes a file that is not gzipped through as it is.
BlockReader::BlockReader(std::filesystem::path path, const JobContext& job)
    : path_(std::move(path)),
      job_(job),
      fileBytes_(static_cast<double>(requireInputFile(path_))),
      file_(gzopen(path_.c_str(), "rbe"), gzclose) {
    if (!file_) throw InputError(path_, TEXT("reading failed part-way; check the disk, or copy the file again"));
}

double BlockReader::shareRead() const {
    return isAtEnd_ ? 1 : std::max(1.0, static_cast<double>(gzoffset(file_.get()))) / fileBytes_;
}

std::string BlockReader::readRaw() {
    std::string bytes = std::exchange(heldBack_, {});
    const std::size_t held = bytes.size();
    bytes.resize(held + blockBytes);
    const int count = gzread(file_.get(), &bytes[held], blockBytes);
    int status = Z_OK;
    gzerror(file_.get(), &status);
    if (status == Z_ERRNO)
        throw InputError(path_, TEXT("reading failed part-way; check the disk, or copy the file again"));
    if (count < 0 || status != Z_OK)
        throw InputError(path_, TEXT("the compressed file is damaged or cut short; copy it again"));
    bytes.resize(held + count);
    isAtEnd_ = std::cmp_less(count, blockBytes);
    return bytes;
}

bool BlockReader::appendTo(std::string& text) {
    if (isAtEnd_) return false;
    job_.throwIfStopped();
    if (text.size() > longestRowBytes)
        throw InputError(path_, TEXT("64 MB of the file hold no whole row; check that it is the right file"));
    std::string bytes = readRaw();
    if (std::exchange(isAtStart_, false) &&
        (isAtEnd_ || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))) {
        text += isAtEnd_ ? decodeText(bytes, path_) : readText(path_);
        isAtEnd_ = true;
        return true;
    }
    const auto lastPlain =
        std::find_if(bytes.rbegin(), bytes.rend(), [](unsigned char c) { return c != '\r' && c < 128; });
    if (!isAtEnd_ && lastPlain != bytes.rend()) {
        heldBack_.assign(lastPlain.base(), bytes.end());
        bytes.erase(lastPlain.base(), bytes.end());
    }
    // A block of nothing but blanks is not an empty file.
    const std::string decoded = decodeText('.' + bytes, path_);
    text.append(decoded, 1);
    job_.setProgress(shareRead(), 1);
    return true;
}

} // namespace skybeam::stars
