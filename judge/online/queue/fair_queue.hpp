#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <set>

#include "online/contest/account.hpp"

namespace judge {

// Round-robin over accounts, each with its oldest judgement, so that one account's flood delays
// another by at most one job.
class FairQueue {
 public:
  void push(Id account, Id judgement) {
    std::set<Id>& own = waiting_[account];
    if (own.empty()) turns_.push_back(account);
    size_ += own.insert(judgement).second ? 1 : 0;
  }

  // 0 when it is empty.
  Id pop() {
    if (turns_.empty()) return 0;
    const Id account = turns_.front();
    const Id judgement = *waiting_[account].begin();
    turns_.splice(turns_.end(), turns_, turns_.begin());
    remove(account, judgement);
    return judgement;
  }

  void remove(Id account, Id judgement) {
    const auto own = waiting_.find(account);
    if (own == waiting_.end()) return;
    size_ -= own->second.erase(judgement);
    if (!own->second.empty()) return;
    waiting_.erase(own);
    if (turns_.back() == account) return turns_.pop_back();
    turns_.remove(account);
  }

  std::size_t size() const { return size_; }

 private:
  std::map<Id, std::set<Id>> waiting_;
  std::list<Id> turns_;
  std::size_t size_ = 0;
};

}  // namespace judge
