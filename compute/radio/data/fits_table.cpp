#include "compute/radio/data/fits_table.h"

#include "compute/core/text.h"

#include <fitsio.h>

#include <cmath>
#include <fstream>

namespace skybeam::radio {
namespace {

fitsfile* handleOf(const FitsReader& file) {
    return static_cast<fitsfile*>(file.handle());
}

struct Column {
    int number = 0;
    int type = 0;
    long repeat = 0;
    LONGLONG rows = 0;
};

Column findColumn(const FitsReader& file, std::string name) {
    Column column;
    int status = 0;
    if (fits_get_colnum(handleOf(file), CASEINSEN, name.data(), &column.number, &status) != 0) {
        fits_clear_errmsg();
        return {};
    }
    fits_get_coltype(handleOf(file), column.number, &column.type, &column.repeat, nullptr, &status);
    fits_get_num_rowsll(handleOf(file), &column.rows, &status);
    file.check(status);
    // Rows with content are bounded by the file's length; empty ones are not.
    return column.repeat > 0 ? column : Column{};
}

} // namespace

std::pair<std::int64_t, std::int64_t> dataRange(const FitsReader& file) {
    LONGLONG header = 0;
    LONGLONG start = 0;
    LONGLONG end = 0;
    int status = 0;
    fits_get_hduaddrll(handleOf(file), &header, &start, &end, &status);
    file.check(status);
    return {start, end};
}

void forEachExtension(const FitsReader& file, const std::function<void(const std::string& name)>& visit) {
    std::ifstream stream(file.path(), std::ios::binary);
    while (true) {
        // Tapes and some writers leave padding after the last unit.
        char start = 0;
        if (!stream.seekg(dataRange(file).second).get(start) || start != 'X') return;
        int status = 0;
        fits_movrel_hdu(handleOf(file), 1, nullptr, &status);
        file.check(status);
        file.requireCompleteData();
        visit(file.text("EXTNAME").value_or(""));
    }
}

Numbers numberColumn(const FitsReader& file, const char* name) {
    const Column column = findColumn(file, name);
    Numbers rows(column.rows);
    int status = 0;
    for (LONGLONG row = 0; row < column.rows; ++row) {
        rows[row].resize(column.repeat);
        fits_read_col(handleOf(file), TDOUBLE, column.number, row + 1, 1, column.repeat, nullptr, rows[row].data(),
                      nullptr, &status);
    }
    file.check(status);
    return rows;
}

std::vector<std::vector<char>> switchColumn(const FitsReader& file, const char* name) {
    const Column column = findColumn(file, name);
    std::vector<std::vector<char>> rows(column.rows, std::vector<char>(column.repeat));
    int status = 0;
    for (LONGLONG row = 0; row < column.rows; ++row) {
        if (column.type == TLOGICAL)
            fits_read_col_log(handleOf(file), column.number, row + 1, 1, column.repeat, 0, rows[row].data(), nullptr,
                              &status);
        else
            fits_read_col_bit(handleOf(file), column.number, row + 1, 1, column.repeat, rows[row].data(), &status);
    }
    file.check(status);
    return rows;
}

double cellOf(const Numbers& column, std::size_t row, std::size_t index, double otherwise) {
    return row < column.size() && index < column[row].size() ? column[row][index] : otherwise;
}

int wholePart(double number) {
    return std::abs(number) < 2e9 ? static_cast<int>(std::floor(number + 1e-4)) : 0;
}

std::vector<std::string> textColumn(const FitsReader& file, const char* name) {
    const Column column = findColumn(file, name);
    std::vector<std::string> rows;
    int status = 0;
    for (LONGLONG row = 0; row < column.rows; ++row) {
        std::string text(column.repeat + FLEN_VALUE, '\0');
        char* characters = text.data();
        fits_read_col(handleOf(file), TSTRING, column.number, row + 1, 1, 1, nullptr, static_cast<void*>(&characters),
                      nullptr, &status);
        rows.emplace_back(trim(characters));
    }
    file.check(status);
    return rows;
}

} // namespace skybeam::radio
