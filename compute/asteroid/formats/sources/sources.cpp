#include "compute/asteroid/formats/sources/sources.h"

#include "compute/asteroid/formats/sources/damit.h"
#include "compute/asteroid/formats/sources/ephemerides.h"
#include "compute/asteroid/formats/sources/frame_header.h"
#include "compute/asteroid/formats/sources/frame_list.h"
#include "compute/asteroid/formats/sources/lightcurve_table.h"
#include "compute/asteroid/formats/sources/spectrum_tables.h"
#include "compute/asteroid/formats/sources/times.h"
#include "compute/core/calendar.h"
#include "compute/core/characters.h"
#include "compute/core/files.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>
#include <map>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// From fourteen digits in a row, with or without single marks between the parts.
std::optional<Date> timeInName(const std::string& name) {
    for (std::size_t start = 0; start < name.size(); ++start) {
        if (start > 0 && isDigit(name[start - 1])) continue;
        std::vector<std::string> parts;
        for (std::size_t at = start; parts.size() < 6;) {
            const std::string digits = name.substr(std::min(at, name.size()), parts.empty() ? 4 : 2);
            if (digits.size() < (parts.empty() ? 4U : 2U) || !std::ranges::all_of(digits, isDigit)) break;
            parts.push_back(digits);
            at += digits.size();
            if (at < name.size() && !isDigit(name[at])) ++at;
        }
        if (const auto date = parseTime(join(parts, " ")); date && parts.size() == 6) return date;
    }
    return std::nullopt;
}

/// ADAM's row of a date and the vectors to the Sun and to the Earth, which differ by the Earth's place.
bool isSnapshotRow(const std::vector<std::string>& cells) {
    if ((cells.size() != 7 && cells.size() != 8) || !isJulianDate(cells[0])) return false;
    const auto at = [&](int k) { return toNumber(cells[k]).value_or(0); };
    return norm(Vec3{at(1) - at(4), at(2) - at(5), at(3) - at(6)} - sunFromEarthAu(at(0))) < 0.02;
}

Source sourceOf(const fs::path& path) {
    const auto kind = kindOfSource(path);
    if (!kind)
        throw InputError(path,
                         TEXT("this is no frame, lightcurve, Horizons table or list of such files; choose another"));
    return kind == SourceKind::Frame ? frameSource(path) : Source{path, *kind};
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

void addListed(const fs::path& list, const std::string& columns, const JobContext& job, std::vector<Source>& sources) {
    for (const auto& [listed, line] : readFrameList(list, columns, job)) {
        Source& source = sources.emplace_back(sourceOf(listed.path));
        if (source.kind == SourceKind::List)
            throw InputError({list, line}, TEXT("a list cannot name another list; join the two"));
        if (listed.date) source.date = listed.date;
        if (listed.sdevKm2) source.sdevKm2 = listed.sdevKm2;
        if (listed.comRow) source.comRow = listed.comRow;
        source.psf = listed.psf;
    }
}

void addFolder(const fs::path& folder, const std::string& listColumns, const JobContext& job,
               std::vector<Source>& sources) {
    std::vector<std::pair<fs::path, SourceKind>> files;
    std::error_code problem;
    const fs::directory_iterator entries(folder, problem);
    if (problem)
        throw InputError(folder, TEXT("the file cannot be read (%1); check its permissions"), problem.message());
    for (const auto& entry : entries) {
        job.throwIfStopped();
        if (!isFile(entry) || entry.path().filename().string().starts_with('.') || fs::is_empty(entry)) continue;
        if (const auto kind = kindOfSource(entry))
            files.emplace_back(entry, *kind);
        else
            job.warn(FilePosition(entry).annotate(TEXT("this is no frame, lightcurve or ephemeris, and is left out")));
    }
    std::ranges::sort(files);
    const bool hasList = std::ranges::count(files, SourceKind::List, &std::pair<fs::path, SourceKind>::second) > 0;
    for (const auto& [path, kind] : files) {
        if (kind == SourceKind::List)
            addListed(path, listColumns, job, sources);
        else if (kind != SourceKind::Frame || !hasList)
            sources.push_back(sourceOf(path));
    }
}

} // namespace

Source frameSource(const fs::path& path) {
    if (isPlainSpectrum(path)) return {.path = path, .date = timeInName(path.filename())};
    const std::vector<HeadedFrame> frames = HeadedFrame::read(path, true);
    const auto oc = std::ranges::find(frames, "OC", &HeadedFrame::polarisation);
    const HeadedFrame& frame = oc == frames.end() ? frames.front() : *oc;
    return {.path = path,
            .date = frame.date() ? frame.date() : timeInName(path.filename()),
            .sdevKm2 = frame.sdevKm2(),
            .comRow = frame.comRow()};
}

std::optional<SourceKind> kindOfSource(const fs::path& path) {
    std::string head = readBytes(path, 9);
    if (head.starts_with("SIMPLE  =")) return SourceKind::Frame;
    // Spreadsheets, documents and pictures, which would pass for raw frames.
    for (const std::string_view mark :
         {"PK\3\4", "\xD0\xCF\x11\xE0", "%PDF-", "\x89PNG", "\xFF\xD8\xFF\xE0", "\xFF\xD8\xFF\xE1", "GIF8"})
        if (head.starts_with(mark)) return std::nullopt;
    try {
        head = LineReader(path).head().substr(0, 1 << 15);
    } catch (const InputError&) {
        return SourceKind::Frame; // Binary.
    }
    if (toLower(head).find("$$soe") != std::string::npos) return SourceKind::Horizons;
    if (toLower(head).find("startmetadata") != std::string::npos || toLower(trim(head)).starts_with("data="))
        return SourceKind::Alcdef;
    if (isDamit(head)) return SourceKind::Damit;
    if (isSpectrumTable(head)) return SourceKind::Frame;
    if (isFrameList(head, path)) return SourceKind::List;
    if (hasLightcurveHeadings(head)) return SourceKind::Table;

    std::vector<Line> lines = nonBlankLines(head);
    lines.resize(std::min<std::size_t>(lines.size(), 30));
    int wordy = 0;
    bool hasWordsBelow = false;
    std::size_t lastWordyCells = 0;
    std::size_t lastNumericCells = 0; // 0 after words.
    for (const Line& line : lines) {
        const std::vector<std::string> cells = io::cellsOf(line.text.substr(0, line.text.find('{')));
        if (cells.empty()) continue;
        const bool isNumeric =
            std::ranges::all_of(cells, [](const std::string& cell) { return toNumber(cell).has_value(); });
        if (isNumeric && lastNumericCells == 0 && wordy == 0 && isSnapshotRow(cells)) return SourceKind::Horizons;
        if (cells.size() > 1 && (isJulianDate(cells[0]) || (wordy > 0 && std::ranges::any_of(cells, isJulianDate))))
            return isNumeric && cells.size() == 8 && (wordy == 0 || lastNumericCells == 2) ? SourceKind::Damit
                                                                                           : SourceKind::Table;
        // The reader of tables says what it needs to know of shorter dates.
        const double first = toNumber(cells[0]).value_or(0);
        const bool mayBeShortDate = first > 40'000 && first < 90'000 && first != std::floor(first) && cells.size() <= 4;
        if (cells.size() > 1 && (mayBeShortDate || toInstant(cells[0]))) return SourceKind::Table;
        if (cells.size() == 9 && parseTime(join(std::span(cells).first(6), " "))) return SourceKind::Horizons;
        if (!isNumeric && lastNumericCells > 0) hasWordsBelow = true;
        wordy += isNumeric ? 0 : 1;
        lastNumericCells = isNumeric ? cells.size() : 0;
        if (!isNumeric) lastWordyCells = cells.size();
    }
    // Words above a frame are a title, unless there is one for each column.
    const bool isTitledFrame = !hasWordsBelow && lastNumericCells > 0 && lastNumericCells != lastWordyCells;
    return wordy == 0 || isTitledFrame ? std::optional(SourceKind::Frame) : std::nullopt;
}

std::vector<Source> findSources(const std::vector<fs::path>& paths, const JobContext& job,
                                const std::string& listColumns) {
    std::vector<Source> found;
    for (const fs::path& path : paths) {
        if (std::error_code ignored; fs::is_directory(path, ignored))
            addFolder(path, listColumns, job, found);
        else if (const Source source = sourceOf(path); source.kind == SourceKind::List)
            addListed(path, listColumns, job, found);
        else
            found.push_back(source);
    }
    // A file may be both chosen and listed, and then the list knows more.
    std::vector<Source> sources;
    std::map<fs::path, std::size_t> places;
    for (const Source& source : found) {
        const auto [place, isNew] = places.try_emplace(fs::weakly_canonical(source.path), sources.size());
        if (isNew)
            sources.push_back(source);
        else if ((source.date && !sources[place->second].date) || !source.psf.empty())
            sources[place->second] = source;
    }
    return sources;
}

} // namespace skybeam::asteroid
