#include "compute/lessons/archive.h"

#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/plain_text.h"
#include "compute/core/stamps.h"
#include "compute/core/text.h"
#include "compute/lessons/lesson.h"

#include <sys/stat.h>
#include <zip.h>

#include <cstdlib>
#include <fstream>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

std::string zipProblem(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    std::string text = zip_error_strerror(&error);
    zip_error_fini(&error);
    return text;
}

[[noreturn]] void refuseToWrite(const fs::path& path, const std::string& cause) {
    throw InputError(path, TEXT("the file cannot be written (%1); choose another place"), cause);
}

[[noreturn]] void refusePack(const fs::path& pack, const std::string& cause) {
    throw InputError(pack, TEXT("this is not a whole pack of a lesson (%1); copy it again, or have it packed again"),
                     cause);
}

void requireWithinLimits(const fs::path& pack, double files, double bytes) {
    if (files > mostPackedFiles || bytes > 1e6 * mostPackedMegabytes)
        throw InputError(pack, TEXT("a pack holds at most %1 files and %2 MB; give the lesson smaller data"),
                         mostPackedFiles, mostPackedMegabytes);
}

void writeZip(const fs::path& path, const std::vector<PackedFile>& files, zip_int32_t method, const fs::path& shownPath,
              const JobContext& job) {
    int code = 0;
    Archive archive(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) refuseToWrite(shownPath, zipProblem(code));
    for (const PackedFile& file : files) {
        if (file.name.ends_with('/')) {
            if (zip_dir_add(archive.get(), file.name.c_str(), ZIP_FL_ENC_UTF_8) >= 0) continue;
            refuseToWrite(shownPath, zip_strerror(archive.get()));
        }
        zip_source_t* source = file.source.empty()
                                   ? zip_source_buffer(archive.get(), file.bytes.data(), file.bytes.size(), 0)
                                   : zip_source_file(archive.get(), file.source.c_str(), 0, ZIP_LENGTH_TO_END);
        const zip_int64_t index =
            source ? zip_file_add(archive.get(), file.name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) {
            zip_source_free(source);
            throw InputError(file.source, TEXT("this cannot be packed (%1); check the file and its name"),
                             zip_strerror(archive.get()));
        }
        zip_set_file_compression(archive.get(), index, method, 6);
    }
    const auto isStopped = [](zip_t*, void* context) {
        return static_cast<JobContext*>(context)->stopRequested() ? 1 : 0;
    };
    JobContext watched = job;
    zip_register_cancel_callback_with_state(archive.get(), isStopped, nullptr, &watched);
    zip_t* const open = archive.release();
    if (zip_close(open) == 0) return;
    archive.reset(open);
    job.throwIfStopped();
    refuseToWrite(shownPath, zip_strerror(open));
}

bool isPlainName(std::string_view name) {
    constexpr std::size_t mostParts = 32;
    if (name.ends_with('/')) name.remove_suffix(1);
    const auto parts = split(name, '/');
    const auto isPlain = [](std::string_view part) {
        return !part.empty() && part != "." && part != ".." && part.find('\\') == std::string_view::npos;
    };
    return parts.size() <= mostParts && std::ranges::all_of(parts, isPlain) && withoutControls(name) == name;
}

bool isFileOrFolder(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    const zip_uint32_t type = attributes >> 16 & S_IFMT;
    return system != ZIP_OPSYS_UNIX || type == 0 || type == S_IFREG || type == S_IFDIR;
}

/// Checks the whole directory before anything is written.
std::vector<zip_stat_t> entriesOf(zip_t* archive, const fs::path& pack, double packedBytes) {
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    requireWithinLimits(pack, static_cast<double>(count), 0);
    std::vector<zip_stat_t> entries(count);
    double bytes = 0;
    for (zip_uint64_t index = 0; zip_stat_t& entry : entries) {
        if (zip_stat_index(archive, index, 0, &entry) != 0) refusePack(pack, zip_strerror(archive));
        if (!isPlainName(entry.name) || !isFileOrFolder(archive, index++))
            throw InputError(pack, TEXT("'%1' is no plain file within the pack's folder; have the lesson packed again"),
                             excerpt(entry.name));
        bytes += static_cast<double>(entry.size);
    }
    requireWithinLimits(pack, 0, bytes);
    requireModestUnpacking(pack, packedBytes, bytes);
    return entries;
}

void unpackEntry(zip_t* archive, const zip_stat_t& entry, const fs::path& pack, const fs::path& folder,
                 const JobContext& job) {
    const fs::path path = folder / entry.name;
    std::error_code problem;
    fs::create_directories(path.parent_path(), problem);
    if (problem) refuseToWrite(path, problem.message());
    if (!path.has_filename()) return;
    if (fs::exists(path, problem)) refusePack(pack, excerpt(entry.name));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file) refusePack(pack, zip_strerror(archive));
    std::ofstream out(path, std::ios::binary);
    std::string piece(1 << 16, '\0');
    for (zip_uint64_t left = entry.size; out;) {
        job.throwIfStopped();
        const zip_int64_t got = zip_fread(file.get(), piece.data(), piece.size());
        if (got < 0) refusePack(pack, zip_file_strerror(file.get()));
        if (static_cast<zip_uint64_t>(got) > left || (got == 0 && left > 0))
            refusePack(pack, zipProblem(ZIP_ER_INCONS));
        if (got == 0) break;
        left -= got;
        out.write(piece.data(), got);
    }
    out.close();
    if (!out) refuseToWrite(path, std::generic_category().message(errno));
}

fs::path onlyLessonIn(const fs::path& folder, const fs::path& pack) {
    std::vector<fs::path> found;
    std::error_code problem;
    for (fs::directory_iterator each(folder, problem), end; !problem && each != end; each.increment(problem))
        if (isLessonFile(each->path()) && !isLessonPack(each->path())) found.push_back(each->path());
    if (found.size() != 1)
        throw InputError(pack, TEXT("a pack has one lesson at its top, and this has %1; have it packed again"),
                         found.size());
    return found.front();
}

} // namespace

PassingFolder::PassingFolder(const fs::path& parent) {
    std::error_code problem;
    fs::create_directories(parent / ".", problem);
    std::string name = parent / ".skybeam-unpacking-XXXXXX";
    if (!mkdtemp(name.data())) refuseToWrite(parent, std::generic_category().message(errno));
    path_ = name;
}

PassingFolder::~PassingFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void writeArchive(const fs::path& path, const std::vector<PackedFile>& files, const fs::path& shownPath,
                  const JobContext& job) {
    double bytes = 0;
    for (const PackedFile& file : files) {
        std::error_code problem;
        bytes += static_cast<double>(file.source.empty() ? file.bytes.size() : fs::file_size(file.source, problem));
        if (problem)
            throw InputError(file.source, TEXT("this cannot be packed (%1); check the file and its name"),
                             problem.message());
    }
    requireWithinLimits(shownPath, static_cast<double>(files.size()), bytes);
    writeZip(path, files, ZIP_CM_DEFLATE, shownPath, job);
    try {
        requireModestUnpacking(path, static_cast<double>(fs::file_size(path)), bytes);
    } catch (const InputError&) {
        writeZip(path, files, ZIP_CM_STORE, shownPath, job); // Data that shrink so far would be refused when opened.
    }
}

fs::path unpackArchive(const fs::path& pack, const fs::path& folder, const JobContext& job) {
    const auto packedBytes = static_cast<double>(requireInputFile(pack));
    const auto refuseFolder = [&] {
        throw InputError(folder, TEXT("a pack is unpacked only into a new or empty folder; name one"));
    };
    std::error_code problem;
    if (fs::exists(folder, problem) && !(fs::is_directory(folder, problem) && fs::is_empty(folder, problem)))
        refuseFolder();
    int code = 0;
    const Archive archive(zip_open(pack.c_str(), ZIP_RDONLY, &code), zip_discard);
    if (!archive) refusePack(pack, zipProblem(code));
    const std::vector<zip_stat_t> entries = entriesOf(archive.get(), pack, packedBytes);

    const fs::path target = (fs::absolute(folder) / "").lexically_normal().parent_path();
    const PassingFolder passing(target.parent_path());
    const fs::path made = passing.path() / "pack"; // Unlike its parent, it has the usual permissions.
    for (const zip_stat_t& entry : entries) unpackEntry(archive.get(), entry, pack, made, job);
    const fs::path lesson = onlyLessonIn(made, pack).filename();
    fs::rename(made, target, problem);
    if (problem) refuseFolder();
    return folder / lesson;
}

fs::path cachedLesson(const fs::path& pack, const fs::path& cache, const JobContext& job) {
    requireInputFile(pack);
    const fs::path folder = cache / checksumOf(pack, job);
    try {
        return unpackArchive(pack, folder, job);
    } catch (const InputError&) {
        if (std::error_code missing; !fs::is_directory(folder, missing)) throw;
        return onlyLessonIn(folder, folder); // An earlier call or another window has made it.
    }
}

} // namespace skybeam
