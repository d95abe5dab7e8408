#pragma once

#include <csignal>

namespace fettle::cli {

/// While it lives, a closed pipe only makes writes fail. Its signal ends the program afterwards, once the worker and
/// its folder are gone.
class DeferredSigpipe {
 public:
  DeferredSigpipe() { change_mask(SIG_BLOCK); }
  DeferredSigpipe(const DeferredSigpipe&) = delete;
  DeferredSigpipe& operator=(const DeferredSigpipe&) = delete;
  ~DeferredSigpipe() { change_mask(SIG_UNBLOCK); }

 private:
  static void change_mask(int how) {
    sigset_t pipe;
    ::sigemptyset(&pipe);
    ::sigaddset(&pipe, SIGPIPE);
    ::pthread_sigmask(how, &pipe, nullptr);
  }
};

}  // namespace fettle::cli
