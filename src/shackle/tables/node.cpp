#include "shackle/tables/node.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace shackle {

const Node* Node::find(std::string_view name) const {
  if (kind != Kind::table) return nullptr;
  const auto found = std::ranges::lower_bound(children, name, std::less<>{}, &Node::key);
  return found != children.end() && found->key == name ? &*found : nullptr;
}

Node& Node::child(std::string_view name) {
  SHACKLE_ASSERT(kind == Kind::table);
  const auto found = std::ranges::lower_bound(children, name, std::less<>{}, &Node::key);
  if (found != children.end() && found->key == name) return *found;
  Node added;
  added.key = name;
  added.source = source;
  added.line = line;
  return *children.insert(found, std::move(added));
}

const Node& Node::nearest(std::string_view path) const {
  const Node* node = this;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
    path.remove_prefix(step.size());
    const Node* next = nullptr;
    if (step.starts_with('[')) {
      std::size_t index = 0;
      std::from_chars(step.data() + 1, step.data() + step.size(), index);
      if (index < node->children.size()) next = &node->children[index];
    } else {
      next = node->find(step.starts_with('.') ? step.substr(1) : step);
    }
    if (next == nullptr) break;
    node = next;
  }
  return *node;
}

void Node::overlay(const Node& other) {
  if (kind == Kind::table && other.kind == Kind::table && !children.empty()) {
    for (const Node& entry : other.children) child(entry.key).overlay(entry);
    return;
  }
  std::string own_key = std::move(key);
  *this = other;
  key = std::move(own_key);
}

std::string Node::origin() const {
  if (!source) return "defaults";
  return line > 0 ? fmt::format("{}:{}", *source, line) : *source;
}

}  // namespace shackle
