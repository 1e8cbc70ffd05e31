#include "net/authority/threaded_authority.hpp"

namespace cardhall::net {

ThreadedAuthority::ThreadedAuthority(std::function<std::optional<Message>(Mailbox&)> work)
    : thread_([this, work = std::move(work)] {
          if (const std::optional<Message> reason = work(mailbox_)) {
              mailbox_.tell(Status{ConnectionState::closed, *reason});
          }
      }) {}

ThreadedAuthority::~ThreadedAuthority() {
    mailbox_.stop();
}

}  // namespace cardhall::net
