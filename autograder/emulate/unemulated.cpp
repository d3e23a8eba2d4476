#include "emulate/unemulated.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <sstream>

#include "runtime/protocol.hpp"

namespace hpclab {
namespace {

// Patterns, as in a shell. They are narrow, so that a misspelt name stays the program's mistake.
constexpr const char* headers =
    "thrust/* cub/* cuda/* nv/* crt/* nvtx3/* cooperative_groups/* cuda_*.h sm_*.h cublas*.h "
    "cufft*.h curand*.h cusolver*.h cusparse*.h cudnn*.h cupti*.h cuComplex.h cudaGL.h npp*.h "
    "nccl.h nvrtc.h nvml.h nvToolsExt*.h mma.h math_constants.h channel_descriptor.h "
    "texture_*.h surface_*.h library_types.h driver_functions.h";

constexpr const char* names =
    // The runtime
    "cuda*Graph* cuda*Capture* cudaStreamIsCapturing cuda*Array* cuda*Texture* cuda*Surface* "
    "cuda*Channel* cuda*External* cuda*Peer* cuda*P2P* cuda*Pool* cuda*3D* cuda*Batch* cudaIpc* "
    "cudaExtent cudaPos cudaPitchedPtr make_cuda* cudaRes*Desc cudaResourceType* cudaAddressMode* "
    "cudaFilterMode* cudaReadMode* cudaLaunch*Ex* cudaLaunchCooperative* cudaLaunchConfig* "
    "cudaLaunchAttribute* cudaAccess* cudaLibrary* cudaLogs* cudaKernel* cudaUserObject* "
    "cudaFuncGet* cudaFuncAttribute?* cudaFuncSetSharedMemConfig cudaOccupancy* "
    "cudaStream[GS]etAttribute cudaStreamAttr* cudaStreamGet[DIP]* cudaStreamCopyAttributes "
    "cudaMemRange* cudaMemLocationType* cudaDevAttr* cudaError[A-Z]*[a-z][A-Z]* cudaLimit?* "
    "cudaChooseDevice cudaInitDevice cudaSetValidDevices cudaGetDeviceFlags cudaHostGetFlags "
    "cudaEventRecordWithFlags cudaCtx* cudaGetDriver* cudaGetExportTable cudaGetFuncBySymbol "
    "cudaGetKernel cudaDeviceGet*PCIBusId cudaDeviceGetCacheConfig cudaDeviceGetHost* "
    "cudaDeviceGetNvSci* cudaDeviceFlush* cudaDevice*Notification cudaUUID_t "
    // The driver's own interface
    "CUresult CUdevice* CUcontext CUmodule CUfunction CUstream CUevent CUDA_SUCCESS cuInit "
    "cuDevice* cuCtx* cuModule* cuMem* cuLaunch* cuDriver* "
    // Device code
    "tex[123]D* texCubemap* surf[123]D* texture nvcuda thrust cub __half* __nv_* __cluster* "
    "__threadfence_cluster __barrier_sync* __cvta_* __is[A-Z]* __pipeline_* __v[a-z]*[24] "
    "__dp[24]a* __fns __brkpt __prof_trigger __fmaf_ieee_* erfinv* erfcinv* erfcx* "
    "normcdfinv* norm4d* normf rnorm* sincospi cyl_bessel_i[01]* *4_16a *4_32a "
    // Cooperative groups
    "this_grid grid_group this_cluster cluster_group *_partition memcpy_async block_tile_memory "
    "invoke_one* reduce_*_async";

bool matches(const std::string& name, const char* patterns) {
  std::istringstream list(patterns);
  for (std::string pattern; list >> pattern;) {
    if (fnmatch(pattern.c_str(), name.c_str(), 0) == 0) return true;
  }
  return false;
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string between(const std::string& text, std::size_t start, std::string_view ends) {
  return text.substr(start, text.find_first_of(ends, start) - start);
}

// `error` is what follows "error: ".
std::optional<std::string> unemulated_in(const std::string& error) {
  if (const std::size_t at = error.find(not_emulated); at != std::string::npos) {
    return between(error, at + not_emulated.size(), "\"");
  }
  if (const std::size_t at = error.find(refusal_name); at != std::string::npos) {
    std::string feature = between(error, at + refusal_name.size(), "'");
    std::ranges::replace(feature, '_', ' ');
    return feature;
  }
  if (has(error, ": No such file")) {
    const std::string header = between(error, 0, ":");
    return matches(header, headers) ? std::optional(header) : std::nullopt;
  }
  constexpr std::string_view property = "'struct cudaDeviceProp' has no member named '";
  if (error.starts_with(property)) {
    const std::string member = between(error, property.size(), "'");
    constexpr const char* members =
        "max*Texture* max*Surface* *Alignment *Supported uuid luid* *L1Cache* *L2* reserved* "
        "multiGpu* *Ratio *UsesHost* direct* *Policy* *Launch";
    if (matches(member, members)) return "cudaDeviceProp::" + member;
  }
  if (!has(error, "declar") && !has(error, "does not name a") && !has(error, "is not a member")) {
    return std::nullopt;
  }
  const std::string name = between(error, error.find('\'') + 1, "'");
  if (has(error, "'cuda::") || has(error, "member of 'cuda'")) return "libcu++'s " + name;
  const std::string last_part = name.substr(name.rfind(':') + 1);
  return is_unemulated_name(last_part) ? std::optional(last_part) : std::nullopt;
}

}  // namespace

bool is_unemulated_name(const std::string& name) { return matches(name, names); }

std::optional<std::string> find_unemulated(std::string_view messages) {
  if (has(messages, "undefined reference to `__cudaRegister")) {
    return std::string(not_emulated) + "an object that the CUDA Toolkit's own nvcc has compiled";
  }
  constexpr std::string_view marker = "error: ";
  std::istringstream lines{std::string(messages)};
  for (std::string line; std::getline(lines, line);) {
    const std::size_t at = line.find(marker);
    if (at == std::string::npos || line.starts_with(' ')) continue;
    if (const auto what = unemulated_in(line.substr(at + marker.size()))) {
      const std::string place = line.substr(0, line.find(':', line.find(':') + 1));
      return place + ": " + std::string(not_emulated) + *what;
    }
  }
  return std::nullopt;
}

}  // namespace hpclab
