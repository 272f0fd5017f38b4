#include "model/exchange/table/column_names.h"

#include "model/text/spelling.h"

#include <QString>
#include <algorithm>
#include <map>

namespace slimewright {

std::string comparableName(std::string_view header)
{
    const std::size_t bracket = header.find_first_of("([");
    const std::string words(header.substr(0, bracket > 0 ? bracket : header.size()));
    // This also turns full-width letters into plain ones.
    const QString name =
        QString::fromStdString(words).normalized(QString::NormalizationForm_KC).toLower();
    QString letters;
    std::ranges::copy_if(name, std::back_inserter(letters),
                         [](QChar letter) { return letter.isLetterOrNumber(); });
    return letters.toStdString();
}

bool isNameFor(std::string_view target, std::string_view header)
{
    static const std::map<std::string_view, std::string_view> synonyms = {
        {"key", "rowname id rowid rowkey identifier"},
        {"name", "displayname itemname label title sourcestring"},
        {"icon", "iconpath iconname image picture sprite thumbnail"},
        {"colour", "color tint"},
        {"size", "diameter width itemsize sizecm"},
        {"unique", "isunique bunique bisunique"},
        {"title", "name displayname requestname questname classname label"},
        {"requester", "giver questgiver npc npcname customer"},
        {"needs", "items requireditems neededitems requirements required wants ingredients"},
        {"text", "description dialogue dialog flavourtext flavortext"},
        {"threshold", "points pointsneeded requiredpoints cost"},
        {"slots", "slotsgained slotgain extraslots gain gained increase"},
        {"speed", "movespeed velocity"},
        {"turnRate", "turnrate turning turningrate turnspeed"},
        {"cost", "price coins"},
        {"effect", "type kind"},
        {"amount", "strength value level"},
        {"item", "itemid itemkey itemname itemtype need"},
        {"count", "quantity qty amount itemcount"},
    };
    std::string name = comparableName(header);
    // A request's needs may be in columns such as Item1, Count1, Item2, Count2.
    if (target == "item" || target == "count") {
        name.erase(name.find_last_not_of("0123456789") + 1);
    }
    return name == target || std::ranges::count(splitAt(' ', synonyms.at(target)), name) > 0;
}

} // namespace slimewright
