#include "compute/asteroid/formats/sources/frame_list.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/core/calendar.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// A list may have been written on Windows.
fs::path listedPath(const fs::path& list, std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '\\', '/');
    return list.parent_path() / text;
}

io::TableSpec frameListSpec(const fs::path& list) {
    using enum io::Kind;
    const auto namesFile = [list](std::string_view name) {
        std::error_code ignored;
        return !name.empty() && list.filename() != name && fs::is_regular_file(listedPath(list, name), ignored);
    };
    return {.role = "frames",
            .title = TEXT("List of frames"),
            .forms = {{{"file", TEXT("File"), "file filename path name frame image", Text},
                       {"time", TEXT("Time"), "time utc datetime timestamp jd:jd jdmean:jd mjd:mjd epoch date dateobs",
                        Time, "JD"},
                       {"sdev", TEXT("Noise (sdev)"), "=sdev =sigma =noise =stdev =rms", Area, "km²", false},
                       {"row", TEXT("COM row"), "comrow rowcom =com =row =centre =center centrerow centerrow", Pixels,
                        "px", false},
                       {"psf", TEXT("Point-spread function"), "=psf =psffile =pointspread", Text, "", false},
                       {"date", TEXT("Day"), "=date =dateobs =day", Text, "", false}}},
            .example = "file=1, time=2, sdev=3, row=4",
            .usualOrder =
                [](io::Cells row) {
                    return row.size() > 4                        ? ""
                           : row.size() > 1 && parseTime(row[0]) ? "time=1, file=2, sdev=3, row=4"
                                                                 : "file=1, time=2, sdev=3, row=4";
                },
            .namesFile = namesFile,
            .rowsMayEndEarly = true,
            .dropsRows = false};
}

} // namespace

std::vector<ListedFile> readFrameList(const fs::path& path, const std::string& columns, const JobContext& job) {
    const io::TableSpec spec = frameListSpec(path);
    io::Table table(path, spec, {columns, "frames.list_columns"}, job);
    const io::Column& time = table["time"];
    const double epochJd = time.offsetJd + (time.unit && time.unit->symbol == "MJD" ? modifiedEpochJd : 0);
    std::vector<ListedFile> files;
    while (table.next()) {
        const std::string_view name = table.text(table["file"]);
        if (!spec.namesFile(name))
            throw InputError(table.where(),
                             TEXT("there is no file '%1' beside this list; start each row with a file's name"),
                             excerpt(name));
        Source source{.path = listedPath(path, name)};
        if (const std::string text = table.timeText(time, table["date"]); !io::marksMissing(text)) {
            const auto days = toDecimal(text);
            source.date = parseTime(days ? formatNumber(*days + epochJd) : text);
            if (!source.date)
                throw InputError(table.where(), TEXT("the time '%1' cannot be read; write it like 2002-02-06T02:03:25"),
                                 excerpt(text));
        }
        source.sdevKm2 = table.optionalNumber(table["sdev"]);
        source.comRow = table.optionalNumber(table["row"]);
        if (const std::string_view psf = table.text(table["psf"]); !io::marksMissing(psf))
            source.psf = listedPath(path, psf);
        files.push_back({std::move(source), table.line()});
    }
    return files;
}

bool isFrameList(std::string_view start, const fs::path& path) {
    // A frame of text would cost a look at the disk for each of its numbers.
    if (start.find_first_not_of("0123456789+-.eEdD,; \t\n") == std::string_view::npos) return false;
    const io::TableSpec spec = frameListSpec(path);
    const auto headed = io::headedColumns(start, spec);
    const int column = headed && headed->areFound() ? (*headed)["file"].index : -1;
    io::RowSplitter splitter(spec);
    int count = 0;
    for (const Line& line : nonBlankLines(start)) {
        if (++count > 30) break;
        const std::string_view text = io::withoutRemark(line.text);
        splitter.split(text, io::separatorOf(text));
        const io::Cells cells = splitter.cells();
        const auto isFileAt = [&](int i) {
            return i >= 0 && i < std::ssize(cells) && !toDecimal(cells[i]) && spec.namesFile(cells[i]);
        };
        if (isFileAt(0) || isFileAt(column) || (isFileAt(1) && parseTime(cells[0]))) return true;
    }
    return column >= 0 && io::isAmong((*headed)["file"].name, "file filename path");
}

} // namespace skybeam::asteroid
