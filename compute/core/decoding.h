#pragma once

#include "compute/core/error.h"

#include <memory>

struct UConverter;

namespace skybeam {

/// Turns the bytes of a file, in pieces of any size, into the text that `readText` describes.
class Decoder {
public:
    explicit Decoder(std::filesystem::path origin) : origin_(std::move(origin)) {}

    /// Holds back what may be the start of a character or of a line break, unless the piece is the last.
    std::string decode(std::string_view bytes, bool isLast);

private:
    std::filesystem::path origin_;
    std::shared_ptr<UConverter> from_, to_;
    std::string heldText_;
};

} // namespace skybeam
