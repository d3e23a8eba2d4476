#include "emulate/nvcc_call.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>

#include "runtime/protocol.hpp"

namespace hpclab {
namespace {

// From each name of an option with a value to its short one. The last ones are dropped.
const std::map<std::string, std::string> valued = {{"o", "o"},
                                                   {"output-file", "o"},
                                                   {"x", "x"},
                                                   {"std", "std="},
                                                   {"O", "O"},
                                                   {"optimize", "O"},
                                                   {"I", "I"},
                                                   {"include-path", "I"},
                                                   {"isystem", "isystem"},
                                                   {"system-include", "isystem"},
                                                   {"include", "include"},
                                                   {"pre-include", "include"},
                                                   {"D", "D"},
                                                   {"define-macro", "D"},
                                                   {"U", "U"},
                                                   {"undefine-macro", "U"},
                                                   {"L", "L"},
                                                   {"library-path", "L"},
                                                   {"l", "l"},
                                                   {"library", "l"},
                                                   {"Xcompiler", "Xcompiler"},
                                                   {"compiler-options", "Xcompiler"},
                                                   {"Xlinker", "Wl,"},
                                                   {"linker-options", "Wl,"},
                                                   {"arch", ""},
                                                   {"gpu-architecture", ""},
                                                   {"code", ""},
                                                   {"gpu-code", ""},
                                                   {"gencode", ""},
                                                   {"generate-code", ""},
                                                   {"ccbin", "ccbin"},
                                                   {"compiler-bindir", "ccbin"},
                                                   {"maxrregcount", ""},
                                                   {"Xptxas", ""},
                                                   {"ptxas-options", ""},
                                                   {"Xcudafe", ""},
                                                   {"default-stream", ""},
                                                   {"rdc", ""},
                                                   {"relocatable-device-code", ""},
                                                   {"cudart", ""},
                                                   {"Werror", ""},
                                                   {"fmad", ""},
                                                   {"ftz", ""},
                                                   {"prec-div", ""},
                                                   {"prec-sqrt", ""},
                                                   {"t", ""},
                                                   {"threads", ""},
                                                   {"diag-suppress", ""},
                                                   {"m", ""},
                                                   {"machine", ""}};

class Parser {
 public:
  explicit Parser(const std::vector<std::string>& arguments) : arguments_(arguments) {}

  NvccCall parse() {
    for (; next_ < arguments_.size(); ++next_) {
      const std::string& argument = arguments_[next_];
      if (argument.size() > 1 && argument[0] == '-') {
        take_option(argument);
      } else {
        inputs_.push_back(argument);
      }
    }
    for (const std::string& input : inputs_) {
      const bool is_source = input[0] != '-' && !input.ends_with(".o") && !input.ends_with(".a");
      const bool is_cuda = language_.empty() ? input.ends_with(".cu") : language_ == "cu";
      (is_source && is_cuda ? call_.cuda_files : call_.other_inputs).push_back(input);
    }
    if (inputs_.empty() && !call_.asks_help) throw std::invalid_argument("no input files");
    return call_;
  }

 private:
  void take_option(const std::string& argument) {
    const std::string text = argument.substr(argument[1] == '-' ? 2 : 1);
    const std::string name = text.substr(0, text.find('='));
    if (const auto known = valued.find(name); known != valued.end()) {
      if (name == text && ++next_ == arguments_.size()) {
        throw std::invalid_argument("an argument is expected after " + argument);
      }
      return take_value(known->second,
                        name == text ? arguments_[next_] : text.substr(name.size() + 1));
    }
    const bool is_joined =
        argument[1] != '-' && std::string("IDULOl").find(text[0]) != std::string::npos;
    if (is_joined && text != "lineinfo" && text != "link" && text != "lib") {
      return take_value(text.substr(0, 1), text.substr(1));
    }
    take_flag(name, argument);
  }

  void take_value(const std::string& option, const std::string& value) {
    if (option == "o") {
      call_.output = value;
    } else if (option == "x") {
      language_ = value;
    } else if (option == "ccbin") {
      // The emulator needs g++, so no other compiler is taken.
      if (value.substr(value.rfind('/') + 1).starts_with("mpi")) call_.host_compiler = value;
    } else if (option == "Xcompiler") {
      std::string spaced = value;
      std::ranges::replace(spaced, ',', ' ');
      std::istringstream words(spaced);
      for (std::string word; words >> word;) call_.options.push_back(word);
    } else if (option == "l" || option == "Wl,") {
      if (!is_toolkit_library(value)) inputs_.push_back("-" + option + value);
    } else if (!option.empty()) {
      call_.options.push_back("-" + option + value);
    }
  }

  void take_flag(const std::string& name, const std::string& argument) {
    static const std::set<std::string> only_for_gpus = {"ptx", "cubin", "fatbin", "lib", "dlink"};
    static const std::set<std::string> only_for_gcc = {"fopenmp", "Wall",  "Wextra",
                                                       "pthread", "march", "fPIC"};
    if (only_for_gpus.contains(name)) {
      throw std::invalid_argument(std::string(not_emulated) + argument);
    }
    if (only_for_gcc.contains(name)) {
      throw std::invalid_argument("unknown option " + argument + ". Is -Xcompiler missing?");
    }
    if (name == "c" || name == "compile" || name == "dc" || name == "device-c") call_.links = false;
    if (name == "run") call_.runs = true;
    if (name == "dryrun") call_.is_dry_run = true;
    if (name == "uninspected") call_.inspects = false;
    if (name == "V" || name == "version" || name == "h" || name == "help") call_.asks_help = true;
    if (name == "g" || name == "w") call_.options.push_back(argument);
  }

  const std::vector<std::string>& arguments_;
  std::size_t next_ = 0;
  std::vector<std::string> inputs_;
  std::string language_;
  NvccCall call_;
};

}  // namespace

NvccCall parse_nvcc_call(const std::vector<std::string>& arguments) {
  return Parser(arguments).parse();
}

bool is_toolkit_library(const std::string& name) {
  return name.starts_with("cu") && name != "curl" && name != "curses";
}

}  // namespace hpclab
