#pragma once

#include <string>

#include "shackle/core/fields.hpp"
#include "shackle/tables/node.hpp"

namespace shackle {

/// The node that `read_table` turns back into this value. Covers the kinds of field that settings use.
template <class T>
Node to_node(const T& value) {
  Node node;
  if constexpr (std::is_same_v<T, bool>) {
    node.kind = Node::Kind::boolean;
    node.boolean = value;
  } else if constexpr (kinds::Integer<T>) {
    node.kind = Node::Kind::integer;
    node.integer = value;
    node.number = static_cast<double>(value);
  } else if constexpr (std::is_same_v<T, float>) {
    node.kind = Node::Kind::number;
    node.number = value;
  } else if constexpr (kinds::Text<T>) {
    node.kind = Node::Kind::text;
    node.text = value;
  } else if constexpr (NamedEnum<T>) {
    node = to_node(std::string{name_of(value)});
  } else if constexpr (kinds::is_enum_array<T>) {
    [&]<class E, class Element>(const EnumArray<E, Element>& array) {
      for (std::size_t index = 0; index < count_of<E>; ++index) {
        node.child(names_of(E{})[index]).overlay(to_node(array.values[index]));
      }
    }(value);
  } else if constexpr (kinds::List<T>) {
    node.kind = Node::Kind::list;
    for (const auto& element : value) node.children.push_back(to_node(element));
  } else {
    each_field<T>([&](std::string_view name, auto member, const Limits&) {
      node.child(name).overlay(to_node(value.*member));
    });
  }
  return node;
}

/// A table as a TOML document.
std::string format_toml(const Node& table);

}  // namespace shackle
