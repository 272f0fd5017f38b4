#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

#include <array>
#include <map>

namespace slimewright {

struct ItemType {
    std::string name;
    std::string icon; ///< A picture's key, or empty.
    Colour colour{0xf2a33c};
    double size = 0.2;     ///< m across
    bool isUnique = false; ///< It exists once. Otherwise any instance will do.

    bool operator==(const ItemType&) const = default;
};

struct Request {
    std::string title;
    std::string requester; ///< The name of an object in a level.
    Needs needs;
    std::string text;

    bool operator==(const Request&) const = default;
};

struct CapacityStep {
    int threshold = 2; ///< points
    int gain = 1;      ///< slots

    bool operator==(const CapacityStep&) const = default;
};

/// One of a boss's pack.
struct Chaser {
    std::string name;
    double speed = 2.0;     ///< tiles/s
    double turnRate = 70.0; ///< degrees/s
    double size = 0.8;      ///< tiles across
    Colour colour{0xb06cf0};

    bool operator==(const Chaser&) const = default;
};

/// What a dungeon's shop sells. None changes the slime's size, so none can undo a proof.
struct PowerUp {
    enum class Effect { Speed, SlowGoons, SlowChasers, Shield, Coins, Map };

    std::string name;
    int cost = 3; ///< coins
    Effect effect = Effect::Speed;
    int amount = 1;

    bool operator==(const PowerUp&) const = default;
};

/// Such as "slowGoons".
std::string_view nameOf(PowerUp::Effect effect);

struct Row {
    std::string key;
    std::variant<ItemType, Request, CapacityStep, Chaser, PowerUp> contents; ///< As TableKind.
    UnknownKeys unknownKeys; ///< The cells of the game's own columns are among them.
    FormerNames formerNames;

    [[nodiscard]] const ItemType& item() const { return std::get<ItemType>(contents); }
    [[nodiscard]] const Request& request() const { return std::get<Request>(contents); }
    [[nodiscard]] const CapacityStep& step() const { return std::get<CapacityStep>(contents); }
    [[nodiscard]] const Chaser& chaser() const { return std::get<Chaser>(contents); }
    [[nodiscard]] const PowerUp& powerUp() const { return std::get<PowerUp>(contents); }

    /// Its name or its title, or with none the key.
    [[nodiscard]] const std::string& title() const;

    bool operator==(const Row&) const = default;
};

struct ItemRules {
    double reach = 0.5; ///< m

    bool operator==(const ItemRules&) const = default;
};

struct RequestRules {
    int points = 1;
    int pointsForUnique = 1;

    bool operator==(const RequestRules&) const = default;
};

struct CapacityRules {
    int startSlots = 3;
    int stackLimit = 0; ///< 0 is none
    bool isSlotForEach = false;
    bool repeatsLastRow = true;

    bool operator==(const CapacityRules&) const = default;
};

struct ChaserRules {
    double headStart = 2.0; ///< s

    bool operator==(const ChaserRules&) const = default;
};

struct ShopRules {
    int coinsForAMob = 1;
    int stalls = 3;

    bool operator==(const ShopRules&) const = default;
};

enum class TableKind { Items, Requests, Capacity, Chasers, PowerUps };

inline constexpr std::array allTableKinds = {TableKind::Items, TableKind::Requests,
                                             TableKind::Capacity, TableKind::Chasers,
                                             TableKind::PowerUps};

/// Those that levels are played by. The others are for dungeons.
inline constexpr std::array levelTableKinds = {TableKind::Items, TableKind::Requests,
                                               TableKind::Capacity};

/// Such as "items".
std::string keyOf(TableKind kind);
std::optional<TableKind> tableKindNamed(std::string_view key);

/// What one of its rows is called, such as "item".
std::string rowNounOf(TableKind kind);

/// Rows of one kind, with the rules that hold for them all.
struct Table {
    std::variant<ItemRules, RequestRules, CapacityRules, ChaserRules, ShopRules>
        rules;                           ///< As TableKind.
    std::vector<std::string> ownColumns; ///< Those that a game has added, in order.
    std::vector<Row> rows;
    UnknownKeys unknownKeys;

    /// An empty one.
    static Table of(TableKind kind);

    [[nodiscard]] TableKind kind() const { return static_cast<TableKind>(rules.index()); }
    [[nodiscard]] std::optional<std::size_t> indexOf(const std::string& key) const;

    /// With the default values.
    [[nodiscard]] Row newRow(std::string key) const;

    /// Those of its rows.
    [[nodiscard]] std::span<const Field> fields() const;

    bool operator==(const Table&) const = default;
};

/// A project always has one of each kind, under that kind's key.
using Tables = std::map<std::string, Table>;

Tables emptyTables();

inline const Table& tableOf(const Tables& tables, TableKind kind)
{
    return tables.at(keyOf(kind));
}

const Description<Row>& describe(const Row& row);
const Description<Table>& describe(const Table& table);

} // namespace slimewright
