#pragma once

#include "compute/core/error.h"

// A lesson's words: plain text, with equations in a small part of TeX between dollar signs.
namespace skybeam {

/// The words as Qt's rich text. Nothing that the text holds becomes a tag, a link or a picture. An equation that is
/// not understood is an InputError.
std::string htmlOf(std::string_view words, const FilePosition& where = {});

/// The words that show this text just as it is.
std::string withoutEquations(std::string_view text);

/// For a terminal, a table or a screen reader: equations stay as they were typed, without their dollar signs.
std::string plainTextOf(std::string_view words);

} // namespace skybeam
