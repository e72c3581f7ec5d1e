#include "compute/radio/formats/fits_rows.h"

#include "compute/core/files.h"
#include "compute/core/fits_units.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::radio {
namespace {

bool moveToTable(const FitsReader& file) {
    if (file.number("NAXIS") != 0 || !moveToNextUnit(file) || file.text("ZIMAGE") == "T") return false;
    return file.text("XTENSION") == "BINTABLE" || file.text("XTENSION") == "TABLE";
}

std::vector<io::Heading> headingsOfTable(const FitsReader& file) {
    if (!moveToTable(file) || file.text("ZTABLE") == "T")
        throw InputError(file.path(), TEXT("the file is compressed; unpack it with funpack"));
    file.requireCompleteData();
    std::vector<io::Heading> headings(std::clamp(wholePart(file.number("TFIELDS").value_or(0)), 0, 999));
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const auto card = [&](const char* key) { return file.text(key + std::to_string(i + 1)).value_or(""); };
        headings[i] = {card("TTYPE"), card("TUNIT")};
    }
    return headings;
}

} // namespace

bool startsWithFitsTable(const std::filesystem::path& path) {
    return readBytes(path, 6) == "SIMPLE" && moveToTable(FitsReader(path));
}

FitsRows::FitsRows(const std::filesystem::path& path, const io::TableSpec& spec, const io::ColumnChoice& choice,
                   JobContext job)
    : file_(path), job_(std::move(job)), columns_(headingsOfTable(file_), spec, choice) {
    columns_.accept(where(), job_);
    for (const io::Column& column : columns_.all()) {
        if (!column) continue;
        if (column.minutes >= 0)
            refuse({TEXT("'%1' and '%2' seem to be parts of one angle, which must have a single column here"),
                    excerpt(column.heading), excerpt(columns_.headings()[column.minutes].name)});
        const std::string number = std::to_string(column.index + 1);
        Numbers& numbers = numbers_[column.index] = numberColumn(file_, number.c_str());
        if (!numbers.empty() && numbers[0].size() != 1)
            throw InputError(path, TEXT("column %1 does not hold one number or text a row; choose another"), number);
        // A column of whole numbers names the one that stands for no value.
        if (const auto blank = file_.number("TNULL" + number)) {
            const double scaled =
                *blank * file_.number("TSCAL" + number).value_or(1) + file_.number("TZERO" + number).value_or(0);
            std::ranges::replace(numbers, std::vector{scaled}, std::vector<double>{NAN});
        }
        rowCount_ = std::max(rowCount_, std::ssize(numbers));
    }
}

void FitsRows::refuse(const Message& problem, std::int64_t row) const {
    io::Columns refused = columns_;
    refused.refuse(problem);
    refused.accept({file_.path(), row}, job_);
    throw InternalError("a refused table was accepted");
}

std::optional<double> FitsRows::optionalNumber(const io::Column& column) const {
    if (!column || std::isnan(cellOf(numbers_.at(column.index), row_ - 1, 0, NAN))) return std::nullopt;
    return number(column);
}

double FitsRows::number(const io::Column& column) const {
    const double value = cellOf(numbers_.at(column.index), row_ - 1, 0, NAN) * column.scale;
    if (!std::isfinite(value))
        throw InputError(where(), TEXT("the column '%1' has no finite number in this row; mend the row, or remove it"),
                         excerpt(column.heading));
    return value;
}

} // namespace skybeam::radio
