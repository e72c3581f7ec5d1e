#include "app/gui/shelf/parcel.h"

#include "compute/core/files.h"
#include "compute/core/stamps.h"
#include "widgets/text.h"

#include <QDir>
#include <QStandardPaths>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

/// It lies among the caches, since the folder for temporary files is often memory.
std::shared_ptr<const ParcelFile> makeNamelessFile() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    QDir().mkpath(folder);
    std::string name = (toPath(folder) / "runs-XXXXXX").string();
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor >= 0) unlink(name.c_str());
    return std::make_shared<const ParcelFile>(name, descriptor);
}

} // namespace

ParcelFile::ParcelFile(const fs::path& path) : ParcelFile(path, open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (descriptor_ < 0)
        throw InputError(path, TEXT("the file cannot be read (%1); check its permissions"),
                         std::generic_category().message(errno));
}

ParcelFile::~ParcelFile() {
    if (descriptor_ >= 0) close(descriptor_);
}

qint64 ParcelFile::size() const {
    struct stat facts{};
    return fstat(descriptor_, &facts) == 0 ? facts.st_size : 0;
}

QByteArray ParcelFile::read(qint64 offset, qint64 count) const {
    QByteArray bytes(count, '\0');
    for (qint64 done = 0, more = 1; done < count && more > 0; done += more)
        more = pread(descriptor_, bytes.data() + done, count - done, offset + done);
    return bytes;
}

bool ParcelFile::write(qint64 offset, const QByteArray& bytes) const {
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 more = pwrite(descriptor_, bytes.constData() + done, bytes.size() - done, offset + done);
        if (more <= 0) return false;
        done += more;
    }
    return true;
}

Parcel::Parcel(const QByteArray& bytes) : checksum_(checksumOfBytes(std::string_view(bytes))), size_(bytes.size()) {
    static std::mutex mutex;
    static const std::shared_ptr<const ParcelFile> file = makeNamelessFile();
    static std::map<std::string, qint64> offsets;
    static qint64 end = 0;
    const std::scoped_lock lock(mutex);
    if (!offsets.contains(checksum_)) {
        if (!file->write(end, bytes)) {
            inMemory_ = bytes;
            return;
        }
        offsets[checksum_] = std::exchange(end, end + size_);
    }
    file_ = file;
    offset_ = offsets[checksum_];
}

Parcel::Parcel(const QVariant& place, std::shared_ptr<const ParcelFile> file, qint64 start) {
    const QVariantList parts = place.toList();
    if (parts.size() != 3) return;
    checksum_ = parts[0].toString().toStdString();
    file_ = std::move(file);
    const qint64 offset = parts[1].toLongLong();
    const qint64 size = parts[2].toLongLong();
    // What lies beyond a cut has no bytes, and so fails its checksum.
    if (const qint64 room = file_->size() - start; offset < 0 || size < 0 || offset > room || size > room - offset)
        return;
    offset_ = start + offset;
    size_ = size;
}

QByteArray Parcel::bytes() const {
    QByteArray bytes = uncheckedBytes();
    if (file_ && checksumOfBytes(std::string_view(bytes)) != checksum_)
        throw InputError(file_->path(), TEXT("the results of a run are cut off or damaged; copy this file again"));
    return bytes;
}

QVariant ParcelPack::place(const Parcel& parcel) {
    if (parcel.isEmpty()) return {};
    // A damaged parcel must not stand in for a whole one of the same checksum, so the source counts too.
    const std::string key = parcel.checksum_ + (parcel.file_ ? parcel.file_->path().string() : "");
    const auto [entry, isNew] = offsets_.try_emplace(key, size_);
    if (isNew) {
        parcels_.push_back(parcel);
        size_ += parcel.size_;
    }
    return QVariantList{QString::fromStdString(parcel.checksum_), entry->second, parcel.size_};
}

void ParcelPack::appendTo(PendingFile& file) const {
    for (const Parcel& parcel : parcels_) file.append(std::string_view(parcel.uncheckedBytes()));
}

void ParcelPack::updateFile() {
    const ParcelFile file(file_, open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file.size() < written_) written_ = 0; // Somebody has deleted it.
    qint64 offset = 0;
    for (const Parcel& parcel : parcels_) {
        if (offset >= written_ && !file.write(offset, parcel.uncheckedBytes()))
            throw InputError(file_, TEXT("the file cannot be written; make room on the disk"));
        offset += parcel.size_;
        written_ = std::max(written_, offset);
    }
}

} // namespace skybeam
