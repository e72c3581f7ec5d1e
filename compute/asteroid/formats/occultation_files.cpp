#include "compute/asteroid/formats/occultation_files.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/io/rows.h"

namespace skybeam::asteroid {
namespace {

void nextChordRow(io::RowReader& rows, std::size_t count, Text what) {
    if (!rows.next())
        throw InputError(rows.where(), TEXT("the file ends before %1; it is cut short, or a count above is too large"),
                         what);
    if (!rows.isNumbers(count))
        throw InputError(rows.where(), TEXT("this line must hold %1; mend it, or check the counts above"), what);
}

int countInRow(io::RowReader& rows, Text what) {
    const double count = rows.number(0, what);
    if (count < 1 || count > 1e5 || count != std::floor(count))
        throw InputError(rows.where(), TEXT("this line must hold %1; mend it, or check the counts above"), what);
    return static_cast<int>(count);
}

Occultation readEvent(io::RowReader& rows) {
    const auto vector = [&](Text what) {
        nextChordRow(rows, 3, what);
        return Vec3{rows.number(0, what), rows.number(1, what), rows.number(2, what)};
    };
    const Vec3 toEarthKm = vector(TEXT("the vector to the Earth, in km"));
    if (!(norm(toEarthKm) > 1e4 && norm(toEarthKm) < 1e12))
        throw InputError(rows.where(), TEXT("this line must hold %1; mend it, or check the counts above"),
                         TEXT("the vector to the Earth, in km"));
    Occultation event{.toEarth = unit(toEarthKm)};
    const double kmPerS = norm(cross(vector(TEXT("the Earth's velocity, in km/s")), event.toEarth));
    nextChordRow(rows, 1, TEXT("one number"));
    nextChordRow(rows, 1, TEXT("the number of chords"));
    const FilePosition start = rows.where();
    int ends = 0;
    for (int left = countInRow(rows, TEXT("the number of chords")); left > 0; --left) {
        const Text what = TEXT("a Julian date, its error in seconds, x and y for each end of a chord, and its type");
        nextChordRow(rows, 9, what);
        Chord& chord = event.chords.emplace_back(Chord{.isMiss = rows.number(8, what) == -1});
        for (std::size_t end = 0; end < 2; ++end) {
            const double jd = rows.number(4 * end, what);
            chord.errorsKm[end] = kmPerS * rows.number(4 * end + 1, what);
            chord.endsKm[end] = {rows.number(4 * end + 2, what), rows.number(4 * end + 3, what)};
            if (!isRecent(jd) || !(chord.errorsKm[end] >= 0) || !(norm(chord.endsKm[end]) + chord.errorsKm[end] < 1e7))
                throw InputError(rows.where(), TEXT("this line must hold %1; mend it, or check the counts above"),
                                 what);
            if (!chord.isMiss) event.jd += (jd - event.jd) / ++ends;
        }
    }
    if (ends < 4 || !(event.longestChordKm() > 0))
        throw InputError(start,
                         TEXT("an occultation needs two positive chords to show a size; add one, or remove the event"));
    event.jd -= lightDaysPerAu * norm(toEarthKm) / kmPerAu;
    return event;
}

} // namespace

std::vector<Occultation> readOccultations(const std::filesystem::path& path) {
    io::RowReader rows(path);
    bool hasRow = rows.next();
    while (hasRow && !rows.isNumbers(rows.cells().size())) hasRow = rows.next(); // A title.
    if (!hasRow || !rows.isNumbers(1))
        throw InputError(rows.where(), TEXT("this line must hold %1; mend it, or check the counts above"),
                         TEXT("the number of occultations"));
    std::vector<Occultation> events;
    for (int left = countInRow(rows, TEXT("the number of occultations")); left > 0; --left)
        events.push_back(readEvent(rows));
    if (rows.next())
        throw InputError(rows.where(), TEXT("the file goes on after its %1 occultations; mend the counts"),
                         events.size());
    return events;
}

} // namespace skybeam::asteroid
