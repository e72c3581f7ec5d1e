// Finds races. Kernels are compiled with -fsanitize=thread, which makes them call a function before each load and
// store. Those functions are defined here, in place of ThreadSanitizer's, and know CUDA's rules of order. Each word of
// device memory and shared memory remembers one reader and one writer.
#include "tests/harness/order.h"

#include <cuda_runtime.h>

#include <filesystem>
#include <map>

namespace skybeam::harness {
namespace {

constexpr std::size_t wordBytes = 4;

struct Visit {
    Operation operation;
    Worker worker;
    bool isAtomic = false;
};

struct Word {
    Visit reader, writer;
};

struct Region {
    std::size_t bytes = 0;
    bool isShared = false;
    std::vector<Word> words; ///< Empty until races are sought in it.
};

std::map<const char*, Region>& regions() {
    static auto* const instance = [] {
        auto* const all = new std::map<const char*, Region>;
        const std::size_t sharedBytes = __stop_skybeam_shared - __start_skybeam_shared;
        if (sharedBytes > 0) (*all)[+__start_skybeam_shared] = {sharedBytes, true};
        return all;
    }();
    return *instance;
}

[[gnu::tls_model("initial-exec")]] thread_local bool isWatching = false;
bool findsRaces = false; ///< These two are the options', for the running launch.
bool isPriced = false;

/// Whether a GPU might make the two in either order.
bool areConcurrent(const Visit& earlier, const Visit& now, bool inSharedMemory) {
    if (earlier.operation.number == 0) return false;
    if (earlier.operation.number != now.operation.number) return !inSharedMemory && !precedesCurrent(earlier.operation);
    if (earlier.worker.block != now.worker.block) return !inSharedMemory;
    return earlier.worker.thread != now.worker.thread && earlier.worker.barriers == now.worker.barriers;
}

void reportRace(const Visit& earlier, const Visit& now) {
    static std::uint32_t lastReported = 0;
    if (std::exchange(lastReported, now.operation.number) == now.operation.number) return;
    reportViolation(earlier.operation.number == now.operation.number
                        ? "two threads of a launch race for one word; an atomic operation or a barrier is missing"
                        : "two streams race for one word; a wait is missing");
}

/// True if an atomic operation has met another.
bool visit(const void* address, std::size_t bytes, Access access) {
    const auto* const first = static_cast<const char*>(address);
    auto found = regions().upper_bound(first);
    if (bytes == 0 || found == regions().begin()) return false;
    Region& region = (--found)->second;
    const auto offset = static_cast<std::size_t>(first - found->first);
    if (offset + bytes > region.bytes) return false;
    region.words.resize((region.bytes + wordBytes - 1) / wordBytes);

    const Visit now{currentOperation(), currentWorker(), access == Access::Atomic};
    bool isContended = false;
    for (std::size_t i = offset / wordBytes; i <= (offset + bytes - 1) / wordBytes; ++i) {
        auto& [reader, writer] = region.words[i];
        const bool meetsReader = areConcurrent(reader, now, region.isShared);
        const bool meetsWriter = areConcurrent(writer, now, region.isShared);
        if (meetsWriter && !(writer.isAtomic && now.isAtomic)) reportRace(writer, now);
        if (meetsReader && access != Access::Read) reportRace(reader, now);
        isContended = isContended || meetsWriter;
        // An earlier visitor that is still concurrent stays, because it can race with this thread's next step.
        if (access == Access::Read && !meetsReader) reader = now;
        if (access != Access::Read && !meetsWriter) writer = now;
    }
    return isContended;
}

/// The linker may give this file the instrumented copy of a library's inline function, so the watch pauses here.
void visitFromKernel(const void* address, std::size_t bytes, Access access) {
    ++skybeamHarnessTally.accesses;
    if (!isWatching) return;
    isWatching = false;
    if (findsRaces) visit(address, bytes, access);
    if (isPriced) passCache(address, bytes, access);
    isWatching = true;
}

} // namespace

bool seesKernelsAccesses() {
#ifdef __SANITIZE_ADDRESS__
    return false;
#else
    return true;
#endif
}

std::set<std::string>& reachedAtomics() {
    static std::set<std::string> places;
    return places;
}

std::set<std::string>& contendedAtomics() {
    static std::set<std::string> places;
    return places;
}

Worker& currentWorker() {
    static Worker worker;
    return worker;
}

const std::string& placeOf(const std::source_location& where) {
    static std::map<std::pair<const char*, unsigned>, std::string> places;
    std::string& place = places[{where.file_name(), where.line()}];
    if (place.empty())
        place = std::filesystem::path(where.file_name()).filename().string() + ':' + std::to_string(where.line());
    return place;
}

void watchAccesses(bool watch) {
    findsRaces = options().findsRaces;
    isPriced = options().isPriced;
    isWatching = watch && (findsRaces || isPriced);
}

void watchMemory(const void* first, std::size_t bytes) {
    regions()[static_cast<const char*>(first)] = {bytes};
}

void forgetMemory(const void* first) {
    regions().erase(static_cast<const char*>(first));
}

void noteAccess(const void* first, std::size_t bytes, Access access) {
    if (options().findsRaces) visit(first, bytes, access);
}

void noteAtomic(const void* target, std::size_t bytes, const std::source_location& where) {
    ++skybeamHarnessTally.atomics;
    if (!isWatching) return;
    isWatching = false;
    if (isPriced) passCache(target, bytes, Access::Atomic);
    if (findsRaces) {
        const std::string& place = placeOf(where);
        reachedAtomics().insert(place);
        if (visit(target, bytes, place == options().plainAtomic ? Access::Write : Access::Atomic))
            contendedAtomics().insert(place);
    }
    isWatching = true;
}

} // namespace skybeam::harness

// NOLINTBEGIN(readability-identifier-naming): the compiler chooses the names.
using skybeam::harness::Access;
using skybeam::harness::visitFromKernel;

#define SKYBEAM_ACCESS_HOOKS(bytes)                                                                                    \
    void __tsan_read##bytes(void* address) {                                                                           \
        visitFromKernel(address, bytes, Access::Read);                                                                 \
    }                                                                                                                  \
    void __tsan_write##bytes(void* address) {                                                                          \
        visitFromKernel(address, bytes, Access::Write);                                                                \
    }

// The host code of a .cu file counts references and guards statics with these, which must keep working.
#define SKYBEAM_ATOMIC_HOOKS(bits, T)                                                                                  \
    T __tsan_atomic##bits##_load(const volatile void* at, int) {                                                       \
        return __atomic_load_n(static_cast<const volatile T*>(at), __ATOMIC_SEQ_CST);                                  \
    }                                                                                                                  \
    void __tsan_atomic##bits##_store(volatile void* at, T value, int) {                                                \
        __atomic_store_n(static_cast<volatile T*>(at), value, __ATOMIC_SEQ_CST);                                       \
    }                                                                                                                  \
    T __tsan_atomic##bits##_fetch_add(volatile void* at, T value, int) {                                               \
        return __atomic_fetch_add(static_cast<volatile T*>(at), value, __ATOMIC_SEQ_CST);                              \
    }                                                                                                                  \
    T __tsan_atomic##bits##_fetch_sub(volatile void* at, T value, int) {                                               \
        return __atomic_fetch_sub(static_cast<volatile T*>(at), value, __ATOMIC_SEQ_CST);                              \
    }

extern "C" {
void __tsan_init() {}
void __tsan_vptr_update(void*, void*) {}
void __tsan_read_range(void* address, long bytes) {
    visitFromKernel(address, bytes, Access::Read);
}
void __tsan_write_range(void* address, long bytes) {
    visitFromKernel(address, bytes, Access::Write);
}
SKYBEAM_ACCESS_HOOKS(1)
SKYBEAM_ACCESS_HOOKS(2)
SKYBEAM_ACCESS_HOOKS(4)
SKYBEAM_ACCESS_HOOKS(8)
SKYBEAM_ACCESS_HOOKS(16)
SKYBEAM_ATOMIC_HOOKS(8, std::uint8_t)
SKYBEAM_ATOMIC_HOOKS(32, std::uint32_t)
SKYBEAM_ATOMIC_HOOKS(64, std::uint64_t)
}
// NOLINTEND(readability-identifier-naming)
