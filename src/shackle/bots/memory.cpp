#include "shackle/bots/memory.hpp"

#include <utility>

namespace shackle {

const Contact* Memory::find(ActorId actor) const {
  const Contact* found = std::ranges::find(contacts, actor, &Contact::actor);
  return found != contacts.end() ? found : nullptr;
}

Contact* Memory::find(ActorId actor) { return const_cast<Contact*>(std::as_const(*this).find(actor)); }

Contact& Memory::note(ActorId actor, Tick now) {
  Contact* contact = find(actor);
  if (contact == nullptr) {
    // Distant gunfire must not push out whoever is in view.
    const auto freshness = [](const Contact& known) { return std::pair{known.visible, known.sensed}; };
    contact = contacts.full() ? std::ranges::min_element(contacts, {}, freshness) : &contacts.push_back({});
    *contact = {.actor = actor};
  }
  contact->sensed = now;
  return *contact;
}

void Memory::forget(ActorId actor) {
  if (const Contact* contact = find(actor))
    contacts.erase(static_cast<std::size_t>(contact - contacts.begin()));
}

void Memory::forget_before(Tick tick) {
  for (std::size_t index = contacts.size(); index-- > 0;) {
    if (contacts[index].sensed < tick) contacts.erase(index);
  }
}

}  // namespace shackle
