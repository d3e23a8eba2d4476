#include "emulate/rewriter.hpp"

#include <algorithm>
#include <array>

#include "emulate/declaration.hpp"
#include "emulate/unemulated.hpp"

namespace hpclab {
namespace {

bool is_run_of(const Tokens& tokens, std::size_t at, std::string_view mark) {
  return tokens[at] == mark && tokens[at + 1] == mark && tokens[at + 2] == mark;
}

bool opens_launch(const Tokens& tokens, std::size_t at) {
  return is_run_of(tokens, at, "<") && tokens[at - 1] != "operator";
}

class Rewriter {
 public:
  explicit Rewriter(std::string_view source) : tokens_(source) {}

  std::string rewrite() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const std::string_view token = tokens_[at];
      if (opens_launch(tokens_, at) && at > device_code_end_) rewrite_launch(at);
      if (token == "cudaLaunchKernel") keep_kernel_type(at + 2);
      if (token.starts_with("__")) rewrite_keyword(at);
    }
    return tokens_.text();
  }

 private:
  void rewrite_keyword(std::size_t at) {
    const std::string_view token = tokens_[at];
    if ((token == "__func__" || token == "__FUNCTION__") && at < kernel_end_) {
      tokens_.replace(at, "__kernel_name");  // its body is about to be a lambda's
    }
    if (token == "__global__") rewrite_kernel(at);
    if (token == "__shared__") rewrite_shared(at);
    if (token == "__device__" || token == "__constant__" || token == "__managed__") {
      rewrite_device(at);
    }
    const bool is_attribute = tokens_[at - 1] == "(" || tokens_[at - 1] == ",";
    if (token == "__host__" || (token == "__noinline__" && !is_attribute)) {
      tokens_.replace(at, "");
    }
    if (token == "__launch_bounds__" || token == "__maxnreg__") {
      tokens_.erase(at, tokens_.after(at + 1));
    }
  }

  // Where `ns::kernel<T>`, `table[i]` or `(*pointer)` starts, given the token after it.
  std::size_t start_of_callee(std::size_t at) const {
    constexpr std::array<std::string_view, 8> keywords = {"if", "for",    "while",     "else",
                                                          "do", "return", "constexpr", "switch"};
    const auto is_operand = [&](std::size_t name) {
      return tokens_.is_name(name) && std::ranges::find(keywords, tokens_[name]) == keywords.end();
    };
    while (at > 0 && at < tokens_.size()) {
      if (tokens_[at - 1] == ")" || tokens_[at - 1] == "]") {
        at = tokens_.partner(at - 1);
        if (!is_operand(at - 1) && tokens_[at - 1] != ">" && tokens_[at - 1] != "]") break;
      } else if (tokens_[at - 1] == ">") {
        at = start_of_template_arguments(at - 1);
      } else {
        if (!is_operand(at - 1)) break;
        --at;
        if (tokens_[at - 1] != "::" && tokens_[at - 1] != "." && tokens_[at - 1] != "->") break;
        --at;
      }
    }
    return at;
  }

  std::size_t start_of_template_arguments(std::size_t at) const {
    for (int depth = 0; at < tokens_.size() && tokens_[at] != ";"; --at) {
      if (tokens_[at] == ")" || tokens_[at] == "]") at = std::min(at, tokens_.partner(at));
      if (tokens_[at] == ">") ++depth;
      if (tokens_[at] == "<" && tokens_.is_name(at - 1) && --depth == 0) return at;
    }
    return tokens_.size();
  }

  // `kernel<<<shape>>>(arguments)` becomes `(configure(shape), kernel(arguments))`.
  void rewrite_launch(std::size_t at) {
    std::size_t close = at + 3;
    while (!is_run_of(tokens_, close, ">") || tokens_[close + 3] != "(") {
      if (close >= tokens_.size() || tokens_[close] == ";") return;
      close = tokens_.after(close);
    }
    const std::size_t start = start_of_callee(at);
    const std::string callee = tokens_.on_one_line(start, at);
    tokens_.erase(std::min(start, at), at + 3);
    tokens_.replace(at, "(__cudaPushCallConfiguration(");
    tokens_.erase(close, close + 3);
    tokens_.replace(close, "), " + callee);
    tokens_.append(tokens_.partner(close + 3), ")");
  }

  // Removes a cast to void* from the argument at `at`.
  void keep_kernel_type(std::size_t at) {
    const bool is_named_cast = tokens_[at] == "reinterpret_cast";
    std::size_t end = at + (is_named_cast ? 2 : 1);
    while (tokens_[end] == "const" || tokens_[end] == "void") ++end;
    if ((is_named_cast || tokens_[at] == "(") && tokens_[end] == "*" &&
        tokens_[end + 1] == (is_named_cast ? ">" : ")")) {
      tokens_.erase(at, end + 2);
    }
  }

  std::string most_threads(const Declaration& kernel) const {
    for (std::size_t at = kernel.first; at < kernel.end; ++at) {
      if (tokens_[at] != "__launch_bounds__") continue;
      std::size_t end = at + 2;
      while (end < tokens_.partner(at + 1) && tokens_[end] != ",") end = tokens_.after(end);
      return "(" + tokens_.on_one_line(at + 2, end) + ")";
    }
    return "~0U";
  }

  // The function now queues its own body, so calls resolve and convert just as they do under nvcc.
  // The emulator knows a kernel by a return address in it, which a tail call would hide.
  void rewrite_kernel(std::size_t at) {
    const Declaration kernel = declaration_around(tokens_, at);
    tokens_.replace(at, "__attribute__((noipa))");
    if (tokens_[kernel.end] != "{") return;
    kernel_end_ = tokens_.partner(kernel.end);
    tokens_.append(kernel.end,
                   " struct __kernel; static const char* const __kernel_name = __func__; "
                   "::__emulator::launch<__kernel, " +
                       most_threads(kernel) +
                       ">(::new (__emulator_room_for_closure()) auto([=]() mutable {");
    tokens_.append(kernel_end_, ")); __asm__ volatile(\"\"); }");
    rewrite_body(kernel);
  }

  // `__shared__ T name[n];` becomes a typedef, and a reference to memory of that type.
  void rewrite_shared(std::size_t at) {
    const Declaration shared = declaration_around(tokens_, at);
    for (std::size_t word = shared.first; word < shared.end; word = tokens_.after(word)) {
      const std::string_view token = tokens_[word];
      if (token == "static" || token == "extern") tokens_.replace(word, "");
      if (token == "alignas" || token == "__attribute__") {
        tokens_.erase(word, tokens_.after(word + 1));
      }
    }
    tokens_.replace(at, "typedef");
    for (const std::size_t declared : shared.names) {
      const std::string name(tokens_[declared]);
      const std::string serial = std::to_string(declared);
      const std::string type = "__shared_" + serial;
      tokens_.replace(declared, type);
      std::string home = "dynamic_shared<" + type + ">()";
      if (!shared.has(tokens_, "extern")) {
        home = "shared<" + type + (at < kernel_end_ ? ", __kernel, " : ", void, ") + serial +
               ">(\"" + name + "\")";
      }
      tokens_.append(shared.end,
                     " static " + type + "& " + name + " = ::__emulator::" + home + ";");
    }
  }

  void rewrite_device(std::size_t at) {
    const Declaration declared = declaration_around(tokens_, at);
    tokens_.replace(at, "");
    if (declared.names.empty()) return rewrite_body(declared);
    if (declared.end == registered_ || declared.has(tokens_, "__shared__") ||
        declared.has(tokens_, "extern") || declared.has(tokens_, "template")) {
      return;
    }
    registered_ = declared.end;
    for (const std::size_t variable : declared.names) {
      const std::string name(tokens_[variable]);
      tokens_.append(declared.end,
                     " static const bool __variable_" + std::to_string(variable) +
                         " = __emulator_variable(&" + name + ", sizeof " + name + ", \"" + name +
                         "\", " + (declared.has(tokens_, "__managed__") ? "true);" : "false);"));
    }
  }

  std::string_view unemulated_at(std::size_t at) const {
    const std::string_view token = tokens_[at];
    if (opens_launch(tokens_, at)) return "a_launch_from_inside_a_kernel";
    if (token == "asm" || token == "__asm__" || token == "__asm") return "inline_PTX";
    if ((token == "malloc" && tokens_[at + 1] == "(") ||
        (token == "new" && tokens_[at + 1] != "(")) {
      return "allocation_inside_a_kernel";
    }
    return {};
  }

  void rewrite_body(const Declaration& function) {
    if (tokens_[function.end] != "{" || function.has(tokens_, "__host__")) return;
    device_code_end_ = tokens_.partner(function.end);
    for (std::size_t at = function.end; at < tokens_.partner(function.end); ++at) {
      if (tokens_[at] == "printf" && tokens_[at - 1] != "::") {
        tokens_.replace(at, "__emulator::print");
      }
      if (tokens_[at] == "clock" && tokens_[at + 1] == "(") tokens_.replace(at, "clock64");
      const std::string_view feature = unemulated_at(at);
      if (!feature.empty()) {
        tokens_.replace(at, " " + std::string(refusal_name) + std::string(feature) + " ");
      }
    }
  }

  Tokens tokens_;
  std::size_t kernel_end_ = 0;
  std::size_t device_code_end_ = 0;
  std::size_t registered_ = 0;
};

}  // namespace

std::string rewrite_cuda(std::string_view source) { return Rewriter(source).rewrite(); }

}  // namespace hpclab
