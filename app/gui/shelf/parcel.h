#pragma once

#include <QVariant>

#include <filesystem>
#include <map>
#include <memory>

namespace skybeam {

class PendingFile;

/// A file that stays readable through this object even after another has taken its name. Any thread may read it.
class ParcelFile {
public:
    /// Throws an InputError if it cannot be opened.
    explicit ParcelFile(const std::filesystem::path& path);
    /// Takes over a descriptor.
    ParcelFile(std::filesystem::path path, int descriptor) : path_(std::move(path)), descriptor_(descriptor) {}
    ParcelFile(const ParcelFile&) = delete;
    ParcelFile& operator=(const ParcelFile&) = delete;
    ~ParcelFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] qint64 size() const;
    /// What the file lacks of them is zero.
    [[nodiscard]] QByteArray read(qint64 offset, qint64 count) const;
    [[nodiscard]] bool write(qint64 offset, const QByteArray& bytes) const;

private:
    std::filesystem::path path_;
    int descriptor_;
};

/// Bytes that rest on the disk until somebody asks for them, so that a shelf costs neither memory nor time to open.
/// They are known by their checksum: what many runs have in common is stored once. Any thread may use a parcel.
class Parcel {
public:
    Parcel() = default;
    /// Puts the bytes into a nameless file of this process, or keeps them in memory if the disk has no room.
    explicit Parcel(const QByteArray& bytes);
    /// `place` is from a ParcelPack that starts at `start` of the file.
    Parcel(const QVariant& place, std::shared_ptr<const ParcelFile> file, qint64 start);

    [[nodiscard]] bool isEmpty() const { return checksum_.empty(); }
    /// Throws an InputError if the file is cut off or damaged here.
    [[nodiscard]] QByteArray bytes() const;

private:
    friend class ParcelPack;
    [[nodiscard]] QByteArray uncheckedBytes() const { return file_ ? file_->read(offset_, size_) : inMemory_; }

    std::string checksum_;
    std::shared_ptr<const ParcelFile> file_;
    qint64 offset_ = 0;
    qint64 size_ = 0;
    QByteArray inMemory_;
};

/// Lays parcels end to end. A damaged one is copied as it is, and so is still noticed.
class ParcelPack {
public:
    ParcelPack() = default;
    /// A pack with a file of its own, which only grows. An autosave then writes no parcel twice.
    explicit ParcelPack(std::filesystem::path file) : file_(std::move(file)) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Returns where the parcel will lie.
    QVariant place(const Parcel& parcel);
    void appendTo(PendingFile& file) const;
    /// Adds to its own file what that lacks, or throws an InputError.
    void updateFile();

private:
    std::filesystem::path file_;
    std::map<std::string, qint64> offsets_;
    std::vector<Parcel> parcels_;
    qint64 size_ = 0;
    qint64 written_ = 0;
};

} // namespace skybeam
