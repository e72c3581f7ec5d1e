#pragma once

#include "compute/device/cuda/launch.cuh"

#include <map>

namespace skybeam {

/// Gathers kernels, and launches them in their order as one CUDA graph. A sequence of kernels that has run before keeps
/// its graph, in which only the changed arguments are replaced. The nodes are named one by one: capturing a stream
/// would restrict what other jobs' threads may do meanwhile.
class Graph {
public:
    /// As `launch`. The memory that the arguments name must last until `run`.
    template <class... Parameters>
    void add(void (*kernel)(Parameters...), dim3 grid, dim3 block,
             const std::type_identity_t<Parameters>&... arguments) {
        if (grid.x == 0 || grid.y == 0 || grid.z == 0) return;
        addClearing();
#ifdef __CUDACC__
        Node& node = nodes_.emplace_back(reinterpret_cast<void*>(kernel), grid, block);
#else
        Node& node = nodes_.emplace_back(harness::addressForNode(kernel), grid, block);
#endif
        (node.append(&arguments, sizeof arguments), ...);
    }

    /// Zeroes whole words of eight bytes before the next kernel.
    template <class T>
    DeviceSpan<T> cleared(DeviceSpan<T> target) {
        clearBytes(target.data, target.size * sizeof(T));
        return target;
    }

    /// Queues all that has been gathered. The calling thread must have selected the stream's GPU.
    void run(const CudaStream& stream);
    /// Forgets it instead.
    void discard();

private:
    struct Node {
        Node(void* address, dim3 blocks, dim3 threads) : kernel(address), grid(blocks), block(threads) {}
        void append(const void* argument, std::size_t size);
        [[nodiscard]] bool hasArgumentsOf(const Node& other) const;
        /// `addresses` gets those of the arguments, and the result points to it.
        cudaKernelNodeParams parameters(std::vector<void*>& addresses);

        void* kernel;
        dim3 grid, block;
        std::vector<char> bytes;
        std::vector<std::size_t> offsets;
    };
    struct Built {
        std::shared_ptr<CUgraph_st> graph; ///< It owns the handles.
        std::shared_ptr<CUgraphExec_st> executable;
        std::vector<cudaGraphNode_t> handles;
        std::vector<Node> nodes;
    };

    void clearBytes(void* first, std::size_t bytes);
    void addClearing();
    static Built build(std::vector<Node> nodes);

    std::vector<Node> nodes_;
    std::vector<DeviceSpan<std::uint64_t>> toClear_;
    std::map<std::vector<void*>, Built> built_; ///< By their kernels.
};

} // namespace skybeam
