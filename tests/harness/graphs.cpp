// Graphs whose kernels form one chain. Any other shape is refused, because its nodes might run side by side.
#include "tests/harness/order.h"

#include <cuda_runtime.h>

#include <deque>

// NOLINTBEGIN(readability-identifier-naming): CUDA's names.
struct CUgraphNode_st {
    const CUgraph_st* graph;
    std::size_t place;
    const void* kernel;
    cudaLaunchConfig_t config;
    skybeam::harness::BoundKernel run;
};
struct CUgraph_st {
    std::deque<CUgraphNode_st> nodes;
};
struct CUgraphExec_st {
    std::deque<CUgraphNode_st> nodes;
};
// NOLINTEND(readability-identifier-naming)

namespace skybeam::harness {
namespace {

std::map<const void*, KernelBinder>& binders() {
    static std::map<const void*, KernelBinder> all;
    return all;
}

void setParameters(CUgraphNode_st& node, const cudaKernelNodeParams& parameters) {
    const std::scoped_lock lock(stateMutex());
    node.config = {parameters.gridDim, parameters.blockDim, nullptr};
    node.run = binders().at(node.kernel)(node.kernel, parameters.kernelParams);
}

} // namespace

void noteBinder(const void* kernel, KernelBinder binder) {
    const std::scoped_lock lock(stateMutex());
    binders()[kernel] = binder;
}

} // namespace skybeam::harness

using namespace skybeam::harness;

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned) {
    *graph = new CUgraph_st;
    return cudaSuccess;
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
    delete graph;
    return cudaSuccess;
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
                                   std::size_t count, const cudaKernelNodeParams* parameters) {
    if (graph->nodes.empty() ? count != 0 : count != 1 || dependencies[0] != &graph->nodes.back()) {
        reportViolation("a graph's kernel does not wait for the one before it; a wait is missing");
        return cudaErrorInvalidValue;
    }
    *node = &graph->nodes.emplace_back(CUgraphNode_st{graph, graph->nodes.size(), parameters->func, {}, {}});
    setParameters(**node, *parameters);
    return cudaSuccess;
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long) {
    const std::scoped_lock lock(stateMutex());
    ++counts().graphsBuilt;
    *executable = new CUgraphExec_st{graph->nodes};
    return cudaSuccess;
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) {
    delete executable;
    return cudaSuccess;
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* parameters) {
    if (node->graph != executable->nodes.front().graph || node->kernel != parameters->func) {
        reportViolation("a node of another graph or of another kernel was changed");
        return cudaErrorInvalidValue;
    }
    setParameters(executable->nodes[node->place], *parameters);
    return cudaSuccess;
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream) {
    const DeviceAccess access;
    ++counts().graphs;
    for (const CUgraphNode_st& node : executable->nodes)
        if (const cudaError_t error = node.run({node.config.gridDim, node.config.blockDim, stream})) return error;
    return cudaSuccess;
}
