#pragma once

// The race's lines in the event log.

#include "shackle/sim/event_json.hpp"

namespace shackle::race {

struct SegmentLaid {
  static constexpr std::string_view type = "segment";
  std::string name;
  int entry_lanes = 1;
  int exit_lanes = 1;
  float start = 0;
  float length = 0;

  static void fields(auto& field) {
    field("name", &SegmentLaid::name);
    field("entry_lanes", &SegmentLaid::entry_lanes);
    field("exit_lanes", &SegmentLaid::exit_lanes);
    field("start", &SegmentLaid::start);
    field("length", &SegmentLaid::length);
  }
};

struct CharacterTaken {
  static constexpr std::string_view type = "character";
  std::string character;

  Pick pick() const { return {"character", character}; }
  static void fields(auto& field) { field("character", &CharacterTaken::character); }
};

struct CardPlayed {
  static constexpr std::string_view type = "card";
  std::string card;
  int slot = 0;

  Pick pick() const { return {"card", card}; }
  static void fields(auto& field) {
    field("card", &CardPlayed::card);
    field("slot", &CardPlayed::slot);
  }
};

struct RacerPlaced {
  static constexpr std::string_view type = "finish";
  int race = 1;
  int place = 1;
  float seconds = 0;
  bool crossed = true;  ///< False if the race closed first.

  static void fields(auto& field) {
    field("race", &RacerPlaced::race);
    field("place", &RacerPlaced::place);
    field("seconds", &RacerPlaced::seconds);
    field("crossed", &RacerPlaced::crossed);
  }
};

}  // namespace shackle::race
