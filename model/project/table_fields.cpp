#include "model/project/table.h"

namespace slimewright {
namespace {

constexpr std::array<std::string_view, 6> effectNames = {"speed",  "slowGoons", "slowChasers",
                                                         "shield", "coins",     "map"};

BoundFields<ItemType> itemFields()
{
    return {
        field("name", &ItemType::name).label("Name").help("What the player sees it called."),
        field("icon", &ItemType::icon)
            .label("Icon")
            .refersTo("picture")
            .optional()
            .help("One of the project's pictures. With none it is a gem of its colour."),
        field("colour", &ItemType::colour).label("Colour").help("That of the bubble round it."),
        field("size", &ItemType::size)
            .label("Size")
            .unit("m")
            .range(0.01, 5)
            .usually(0.05, 1)
            .help("The width of its ball. A narrower gap pulls it out of the slime."),
        field("unique", &ItemType::isUnique)
            .label("Unique")
            .help("It exists once, and a request shows it by its hint picture."),
    };
}

BoundFields<Request> requestFields()
{
    return {
        field("title", &Request::title)
            .label("Title")
            .help("Its heading in the tracker and the pause menu."),
        field("requester", &Request::requester)
            .label("Requester")
            .refersTo("requester")
            .help("The name of the requester, in a level, who asks for it."),
        field("needs", &Request::needs)
            .label("Needs")
            .refersTo("item")
            .range(1, 1000000)
            .help("Types of item with their counts, such as \"apple x3, key\"."),
        field("text", &Request::text).label("Text").help("What the requester says."),
    };
}

BoundFields<CapacityStep> stepFields()
{
    return {
        field("threshold", &CapacityStep::threshold)
            .label("Threshold")
            .range(1, 1000000)
            .usually(1, 20)
            .help("The points that this step costs."),
        field("slots", &CapacityStep::gain)
            .label("Slots gained")
            .range(0, 1000)
            .usually(0, 10)
            .help("How many slots it adds."),
    };
}

BoundFields<Chaser> chaserFields()
{
    return {
        field("name", &Chaser::name).label("Name").help("What the player is told has caught them."),
        field("speed", &Chaser::speed)
            .label("Speed")
            .unit("tiles/s")
            .range(0, 20)
            .usually(0, 6)
            .help("It flies over the puzzle at this speed, and never slower."),
        field("turnRate", &Chaser::turnRate)
            .label("Turning")
            .unit("°/s")
            .range(5, 1000)
            .usually(20, 180)
            .help("How fast it turns toward the slime. A slow turn can be dodged."),
        field("size", &Chaser::size)
            .label("Size")
            .unit("tiles")
            .range(0.2, 3)
            .usually(0.4, 2)
            .help("Its width."),
        field("colour", &Chaser::colour).label("Colour").help("That of its flame."),
    };
}

BoundFields<PowerUp> powerUpFields()
{
    return {
        field("name", &PowerUp::name).label("Name").help("What its stall calls it."),
        field("cost", &PowerUp::cost)
            .label("Cost")
            .range(0, 10000)
            .usually(0, 20)
            .help("In coins, which are earned by eating."),
        choiceField("effect", &PowerUp::effect, effectNames)
            .label("Effect")
            .help("For each of its amount: speed makes the slime a tenth faster, slowGoons and "
                  "slowChasers make those a tenth slower, shield takes one catch in each fight, "
                  "and coins adds one to each mob. map shows every room."),
        field("amount", &PowerUp::amount)
            .label("Amount")
            .range(1, 10)
            .help("How many times over it has its effect."),
    };
}

BoundFields<ItemRules> itemRuleFields()
{
    return {
        field("reach", &ItemRules::reach)
            .label("Reach")
            .unit("m")
            .range(0.05, 5)
            .usually(0.1, 2)
            .help("An item is picked up when the middle of the capsule comes this near its ball.")};
}

BoundFields<RequestRules> requestRuleFields()
{
    return {
        field("points", &RequestRules::points)
            .label("Points")
            .range(0, 1000)
            .usually(0, 10)
            .help("What every finished request is worth."),
        field("pointsForUnique", &RequestRules::pointsForUnique)
            .label("For a unique")
            .range(0, 1000)
            .usually(0, 10)
            .help("What each unique item that it needs adds to that."),
    };
}

BoundFields<CapacityRules> capacityRuleFields()
{
    return {
        field("startSlots", &CapacityRules::startSlots)
            .label("Slots at first")
            .range(1, 1000)
            .usually(1, 12)
            .help("The capacity before any request is finished."),
        field("stackLimit", &CapacityRules::stackLimit)
            .label("Stack limit")
            .range(0, 1000000)
            .usually(0, 100)
            .help("The most of one type that a slot holds. 0 is no limit."),
        field("slotForEach", &CapacityRules::isSlotForEach)
            .label("Puzzle mode")
            .help("Every item takes a slot of its own."),
        field("repeatsLastRow", &CapacityRules::repeatsLastRow)
            .label("Last row repeats")
            .help("The last row applies again and again. Otherwise capacity stops there."),
    };
}

BoundFields<ChaserRules> chaserRuleFields()
{
    return {field("headStart", &ChaserRules::headStart)
                .label("Head start")
                .unit("s")
                .range(0, 30)
                .usually(0, 5)
                .help("How long the pack sleeps as a fight begins.")};
}

BoundFields<ShopRules> shopRuleFields()
{
    return {
        field("coinsForAMob", &ShopRules::coinsForAMob)
            .label("Coins a mob")
            .range(0, 1000)
            .usually(0, 10)
            .help("What eating one earns."),
        field("stalls", &ShopRules::stalls)
            .label("Stalls")
            .range(1, 4)
            .help("How many of the rows a shop sells, each once."),
    };
}

template <class Contents>
Description<Row> describeRow(const std::string& group, const BoundFields<Contents>& fields)
{
    const auto contents = [](auto& row) -> auto& { return std::get<Contents>(row.contents); };
    return Description<Row>(Row{.contents = Contents{}}).addPart(group, "", contents, fields);
}

template <class Rules>
Description<Table> describeRules(const std::string& group, const BoundFields<Rules>& fields)
{
    const auto rules = [](auto& table) -> auto& { return std::get<Rules>(table.rules); };
    return Description<Table>(Table{.rules = Rules{}}).addPart(group, "", rules, fields);
}

} // namespace

std::string_view nameOf(PowerUp::Effect effect)
{
    return effectNames.at(static_cast<std::size_t>(effect));
}

const Description<Row>& describe(const Row& row)
{
    static const std::array descriptions = {
        describeRow("Item", itemFields()), describeRow("Request", requestFields()),
        describeRow("Step", stepFields()), describeRow("Chaser", chaserFields()),
        describeRow("Power-up", powerUpFields())};
    return descriptions.at(row.contents.index());
}

const Description<Table>& describe(const Table& table)
{
    static const std::array descriptions = {describeRules("Picking up", itemRuleFields()),
                                            describeRules("Points", requestRuleFields()),
                                            describeRules("Inventory", capacityRuleFields()),
                                            describeRules("The fight", chaserRuleFields()),
                                            describeRules("The shop", shopRuleFields())};
    return descriptions.at(table.rules.index());
}

} // namespace slimewright
