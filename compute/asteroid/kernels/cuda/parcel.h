#pragma once

#include "compute/device/cuda/resident.h"

#include <array>
#include <vector>

namespace skybeam::asteroid {

/// Arrays of several types that go to the GPU in one copy. Sending ends the views of the last.
class Parcel {
public:
    template <class T>
    struct Slot {
        std::size_t offset = 0;
        std::int64_t count = 0;
    };

    /// Packs the arrays that `part` gives for the items, one after another.
    template <class Items, class Part>
    auto add(const Items& items, Part part) {
        constexpr std::size_t alignment = 16;
        using T = std::ranges::range_value_t<decltype(part(*std::begin(items)))>;
        Slot<T> slot{(bytes_.size() + alignment - 1) / alignment * alignment};
        bytes_.resize(slot.offset);
        for (const auto& item : items) {
            const auto& values = part(item);
            const char* const first = reinterpret_cast<const char*>(std::data(values));
            bytes_.insert(bytes_.end(), first, first + std::size(values) * sizeof(T));
            slot.count += std::ssize(values);
        }
        return slot;
    }
    template <class T>
    Slot<T> add(const std::vector<T>& values) {
        return add(std::array{&values}, [](const std::vector<T>* only) -> const std::vector<T>& { return *only; });
    }

    void send(const CudaStream& stream) {
        sent_ = memory_.holding(stream, bytes_);
        bytes_.clear();
    }

    template <class T>
    DeviceSpan<const T> operator[](const Slot<T>& slot) const {
        return slot.count == 0 ? DeviceSpan<const T>()
                               : DeviceSpan<const T>(reinterpret_cast<const T*>(sent_.data + slot.offset), slot.count);
    }

private:
    std::vector<char> bytes_;
    Resident<char> memory_;
    DeviceSpan<const char> sent_;
};

} // namespace skybeam::asteroid
