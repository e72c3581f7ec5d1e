#include "compute/device/cuda/graph.cuh"

#include <algorithm>
#include <utility>

namespace skybeam {
namespace {

constexpr int clearingThreads = 256;
constexpr int mostCleared = 8;

struct ClearedParts {
    DeviceSpan<std::uint64_t> each[mostCleared];
};

__global__ void clearKernel(ClearedParts parts) {
    const std::int64_t threads = std::int64_t{gridDim.x} * blockDim.x;
    for (const DeviceSpan<std::uint64_t> part : parts.each)
        for (std::int64_t i = globalThreadIndex(); i < part.size; i += threads) part[i] = 0;
}

bool areEqual(const dim3& a, const dim3& b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

} // namespace

void Graph::Node::append(const void* argument, std::size_t size) {
    constexpr std::size_t alignment = 16;
    bytes.resize((bytes.size() + alignment - 1) / alignment * alignment);
    offsets.push_back(bytes.size());
    bytes.insert(bytes.end(), static_cast<const char*>(argument), static_cast<const char*>(argument) + size);
}

bool Graph::Node::hasArgumentsOf(const Node& other) const {
    return areEqual(grid, other.grid) && areEqual(block, other.block) && bytes == other.bytes;
}

cudaKernelNodeParams Graph::Node::parameters(std::vector<void*>& addresses) {
    addresses.clear();
    for (const std::size_t offset : offsets) addresses.push_back(&bytes[offset]);
    cudaKernelNodeParams result{};
    result.func = kernel;
    result.gridDim = grid;
    result.blockDim = block;
    result.kernelParams = addresses.data();
    return result;
}

void Graph::clearBytes(void* first, std::size_t bytes) {
    require(bytes % sizeof(std::uint64_t) == 0, "a graph clears whole words");
    if (bytes == 0) return;
    toClear_.emplace_back(static_cast<std::uint64_t*>(first), static_cast<std::int64_t>(bytes / sizeof(std::uint64_t)));
    if (toClear_.size() == mostCleared) addClearing();
}

void Graph::addClearing() {
    if (toClear_.empty()) return;
    ClearedParts parts;
    std::int64_t longest = 0;
    for (std::size_t i = 0; i < toClear_.size(); ++i) {
        parts.each[i] = toClear_[i];
        longest = std::max(longest, toClear_[i].size);
    }
    toClear_.clear();
    add(clearKernel, std::min(1024U, blocksFor(longest, clearingThreads)), clearingThreads, parts);
}

Graph::Built Graph::build(std::vector<Node> nodes) {
    Built built;
    cudaGraph_t graph = nullptr;
    checkCuda(cudaGraphCreate(&graph, 0), "creating a graph");
    built.graph.reset(graph, [](cudaGraph_t finished) { cudaGraphDestroy(finished); });
    std::vector<void*> addresses;
    for (Node& node : nodes) {
        const cudaKernelNodeParams parameters = node.parameters(addresses);
        const bool isFirst = built.handles.empty();
        cudaGraphNode_t handle = nullptr;
        checkCuda(cudaGraphAddKernelNode(&handle, graph, isFirst ? nullptr : &built.handles.back(), isFirst ? 0 : 1,
                                         &parameters),
                  "adding a kernel to a graph");
        built.handles.push_back(handle);
    }
    cudaGraphExec_t executable = nullptr;
    checkCuda(cudaGraphInstantiate(&executable, graph, 0), "preparing a graph");
    // CUDA keeps a graph that is still running until it ends.
    built.executable.reset(executable, [](cudaGraphExec_t finished) { cudaGraphExecDestroy(finished); });
    built.nodes = std::move(nodes);
    return built;
}

void Graph::run(const CudaStream& stream) {
    addClearing();
    std::vector<Node> nodes = std::exchange(nodes_, {});
    if (nodes.empty()) return;
    std::vector<void*> kernels(nodes.size());
    std::ranges::transform(nodes, kernels.begin(), &Node::kernel);
    Built& built = built_[kernels];
    if (!built.executable) built = build(nodes);
    std::vector<void*> addresses;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].hasArgumentsOf(built.nodes[i])) continue;
        // A launch that is queued already keeps its arguments.
        const cudaKernelNodeParams parameters = nodes[i].parameters(addresses);
        checkCuda(cudaGraphExecKernelNodeSetParams(built.executable.get(), built.handles[i], &parameters),
                  "changing a graph's kernel");
        built.nodes[i] = std::move(nodes[i]);
    }
    checkCuda(cudaGraphLaunch(built.executable.get(), stream.handle()), "launching a graph");
}

void Graph::discard() {
    nodes_.clear();
    toClear_.clear();
}

} // namespace skybeam
