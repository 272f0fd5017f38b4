#include "widgets/editing/tools/level_commands.h"

#include "model/edit/handle_edits.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/tools/mesh_importing.h"

#include <QApplication>
#include <QClipboard>
#include <QWidget>
#include <ranges>

namespace slimewright {
namespace {

/// Null unless the sole selected object has that shape.
template <class Shape>
const Shape* soleShape(const Document& document)
{
    const LevelObject* object = document.soleObject();
    return object != nullptr ? std::get_if<Shape>(&object->shape) : nullptr;
}

/// That of the sole selected rail, terrain or stroke, or null.
const Spline* soleSpline(const Document& document)
{
    return document.soleObject() != nullptr ? splineIn(*document.soleObject()) : nullptr;
}

bool isOpenSpline(const LevelObject& object)
{
    const auto* spline = std::get_if<Spline>(&object.shape);
    return spline != nullptr && !spline->isClosed && !spline->points.empty();
}

/// A copy that lay exactly on its original could not be seen. In a 3D level it moves along both
/// level axes, so that it shows from the front and from the side.
std::vector<LevelObject> setAside(std::vector<LevelObject> copies, const Level& level)
{
    const Transform aside{.shift = {1.0, 0.0, level.isStage ? 0.0 : 1.0}};
    for (LevelObject& copy : copies) {
        // A wire has no place but that of its ends.
        if (!is<Wire>(copy)) {
            copy = transformed(copy, aside);
        }
    }
    return copies;
}

} // namespace

LevelCommands::LevelCommands(Document& document, QWidget* window)
    : m_document(document)
    , m_window(window)
{
    addEditing();
    addArranging();
    addSplineCommands();
    addHandleCommands();
    addItemCommands();

    const auto prefab = [this] { return soleShape<PlacedPrefab>(m_document); };
    m_special.append(add(
        "rename", "Edit the Prefab", {}, [prefab] { return prefab() != nullptr; },
        [this, prefab] {
            m_document.select({AssetKind::Level, prefab()->prefab});
            // The button that was clicked goes, and the keys are for the viewport.
            m_window->setFocus();
        }));
    m_special.append(add(
        "restart", "Import Again", {},
        [this] { return m_document.selection().kind == AssetKind::Mesh; },
        [this] { importMeshAgain(m_window, m_document, m_document.selection().asset); }));
    m_importMesh = add(
        "import", "&Import a Mesh…", QKeySequence("Ctrl+I"), [this] { return isIn3dLevel(); },
        [this] { askAndImportMesh(m_window, m_document, focusOfView()); });

    connect(&document, &Document::selectionChanged, this, &LevelCommands::refresh);
    connect(&document, &Document::changed, this, &LevelCommands::refresh);
    refresh();
}

QAction* LevelCommands::add(const QString& icon, const QString& text, const QKeySequence& shortcut,
                            const Test& applies, const std::function<void()>& command)
{
    QAction* action = makeAction(this, icon, text, shortcut);
    connect(action, &QAction::triggered, this, command);
    m_tests.emplace_back(action, applies);
    return action;
}

void LevelCommands::addEditing()
{
    const Test hasObjects = [this] { return !m_document.selectedObjects().empty(); };
    const Test hasLevel = [this] {
        return m_isLevelEdited && m_document.currentLevel() != nullptr;
    };
    const Test hasAnything = [this] {
        return m_document.selection().kind != AssetKind::Manifest &&
               m_document.selection().kind != AssetKind::Table;
    };
    const auto copy = [this] {
        QApplication::clipboard()->setMimeData(mimeDataOf(selection(true)));
    };

    m_editing = {
        add({}, "Cu&t", QKeySequence("Ctrl+X"), hasObjects,
            [this, copy] {
                copy();
                removeUnlocked("Cut");
            }),
        add({}, "&Copy", QKeySequence("Ctrl+C"), hasObjects, copy),
        add({}, "&Paste", QKeySequence("Ctrl+V"), hasLevel,
            [this] {
                m_document.perform("Paste",
                                   addObjects(m_document.project(), level(),
                                              objectsIn(QApplication::clipboard()->mimeData())));
            }),
        add("duplicate", "&Duplicate", QKeySequence("Ctrl+D"), hasAnything,
            [this, hasObjects] {
                if (hasObjects()) {
                    m_document.perform(
                        "Duplicate",
                        addObjects(m_document.project(), level(),
                                   setAside(selection(true), *m_document.currentLevel())));
                } else {
                    emit assetDuplicateWanted();
                }
            }),
        add("delete", "De&lete", QKeySequence("Del"), hasAnything, [this] { remove(); }),
        add({}, "Select &All", QKeySequence("Ctrl+A"), hasLevel,
            [this] {
                Ids ids;
                for (const LevelObject& object : m_document.currentLevel()->objects) {
                    if (object.parent.empty() && !object.isLocked && !object.isHidden) {
                        ids.insert(object.id);
                    }
                }
                m_document.selectObjects(ids);
            }),
    };
}

void LevelCommands::addArranging()
{
    const Test hasObjects = [this] { return !m_document.selectedObjects().empty(); };
    const auto performing = [this](const char* description, decltype(groupObjects)& edit) {
        return [this, description, &edit] {
            m_document.perform(description,
                               edit(m_document.project(), level(), m_document.selectedObjects()));
        };
    };
    m_arranging = {
        add("group", "&Group", QKeySequence("Ctrl+G"), hasObjects,
            performing("Group", groupObjects)),
        add({}, "&Ungroup, or Unpack a Prefab", QKeySequence("Ctrl+Shift+G"), hasObjects,
            performing("Ungroup", ungroupObjects)),
        add(
            "prefab", "Make a &Prefab", QKeySequence("Ctrl+P"),
            [this, hasObjects] { return hasObjects() && isIn3dLevel(); },
            performing("Make a prefab", makePrefab)),
        add("hidden", "&Hide or Show", QKeySequence("H"), hasObjects,
            [this] { setFlag("Hide or show", "hidden", &LevelObject::isHidden); }),
        add("locked", "&Lock or Unlock", QKeySequence("L"), hasObjects,
            [this] { setFlag("Lock or unlock", "locked", &LevelObject::isLocked); }),
    };
}

void LevelCommands::addSplineCommands()
{
    const auto spline = [this] { return soleShape<Spline>(m_document); };
    const Test isAtInnerPoint = [this, spline] {
        const std::set<std::size_t>& points = m_document.selectedPoints().indices;
        return spline() != nullptr && points.size() == 1 &&
               (spline()->isClosed ||
                (*points.begin() > 0 && *points.begin() + 1 < spline()->points.size()));
    };
    const Test areTwoOpen = [this] {
        return m_document.selectedObjects().size() == 2 &&
               std::ranges::all_of(selection(false), isOpenSpline);
    };
    m_special.append(add(
        "spline", "Reverse", {}, [spline] { return spline() != nullptr; },
        [this, spline] {
            Spline reversed = *spline();
            reverse(reversed);
            m_document.selectPoints({});
            m_document.edit("Reverse the spline",
                            {SetField{m_document.selection(), "points", reversed.points}});
        }));
    m_special.append(
        add("spline", "Split at the Point", {}, isAtInnerPoint, [this] { splitSpline(); }));
    m_special.append(add("spline", "Join the Splines", {}, areTwoOpen, [this] { joinSplines(); }));
}

void LevelCommands::addHandleCommands()
{
    // They apply to a handle, and to any part of its volume.
    const auto handle = [this] {
        const LevelObject* object = m_document.soleObject();
        const std::string id =
            object != nullptr && isVolume(*object) ? object->parent : m_document.selection().object;
        return Address{AssetKind::Level, level(), object != nullptr ? id : ""};
    };
    const Test hasHandle = [this, handle] {
        const LevelObject* object = findObject(m_document.project(), handle());
        return object != nullptr && is<Handle>(*object);
    };
    m_special.append(add("frame", "Fit the Volume to the Wall", {}, hasHandle, [this, handle] {
        if (const Result<ObjectEdit> edit = fitVolumeToWall(m_document.project(), handle())) {
            m_document.perform("Fit the volume", *edit);
        } else {
            showError(m_window, "The volume was not fitted.", edit.error());
        }
    }));
    m_special.append(add("volumeBox", "Add a Box to the Volume", {}, hasHandle, [this, handle] {
        m_document.perform("Add a volume",
                           addVolumePart(m_document.project(), handle(), VolumeBox{}));
    }));
    m_special.append(
        add("volumeSphere", "Add a Sphere to the Volume", {}, hasHandle, [this, handle] {
            m_document.perform("Add a volume",
                               addVolumePart(m_document.project(), handle(), VolumeSphere{}));
        }));
}

bool LevelCommands::isIn3dLevel() const
{
    return m_document.currentLevel() != nullptr && !m_document.currentLevel()->isStage;
}

void LevelCommands::setLevelEdited(bool isEdited)
{
    m_isLevelEdited = isEdited;
    refresh();
}

void LevelCommands::refresh()
{
    for (const auto& [action, applies] : m_tests) {
        action->setEnabled(applies());
    }
}

std::vector<LevelObject> LevelCommands::selection(bool withTheirContents) const
{
    const Level& whole = *m_document.currentLevel();
    const Ids& ids = m_document.selectedObjects();
    return objectsWith(whole, withTheirContents ? withContents(whole, ids) : ids);
}

/// Takes the selected points if some would be left, and otherwise the objects.
void LevelCommands::remove()
{
    const std::set<std::size_t>& indices = m_document.selectedPoints().indices;
    const Spline* spline = soleSpline(m_document);
    if (spline != nullptr && !indices.empty() && indices.size() < spline->points.size()) {
        Spline shortened = *spline;
        removePoints(shortened, indices);
        m_document.edit("Delete points",
                        {SetField{m_document.selection(), "points", shortened.points}});
    } else if (!m_document.selectedObjects().empty()) {
        removeUnlocked("Delete");
    } else {
        emit assetDeleteWanted();
    }
}

/// What is locked stays, and stays selected.
void LevelCommands::removeUnlocked(const QString& description)
{
    Ids locked;
    Ids unlocked;
    for (const LevelObject& object : selection(false)) {
        (object.isLocked ? locked : unlocked).insert(object.id);
    }
    m_document.perform(
        description,
        ObjectEdit{removeObjects(m_document.project(), level(), unlocked).changes, locked});
}

/// Sets it on all of the selection or, if all have it, clears it.
void LevelCommands::setFlag(const QString& description, const std::string& key,
                            bool LevelObject::* flag)
{
    const std::vector<LevelObject> objects = selection(false);
    const bool isWanted = !std::ranges::all_of(objects, flag);
    Changes changes;
    for (const LevelObject& object : objects) {
        changes.emplace_back(SetField{{AssetKind::Level, level(), object.id}, key, isWanted});
    }
    m_document.edit(description, changes);
}

void LevelCommands::splitSpline()
{
    const LevelObject before = *m_document.soleObject();
    LevelObject after = before;
    ObjectEdit edit{.selected = {before.id}};
    if (const auto beyond =
            splitAt(std::get<Spline>(after.shape), *m_document.selectedPoints().indices.begin())) {
        LevelObject other = before;
        other.shape = *beyond;
        edit = addObjects(m_document.project(), level(), {other});
    }
    std::ranges::move(changesTo(level(), before, after), std::back_inserter(edit.changes));
    m_document.perform("Split the spline", edit);
}

void LevelCommands::joinSplines()
{
    const std::vector<LevelObject> both = selection(false);
    m_document.perform("Join the splines",
                       ObjectEdit{{SetField{{AssetKind::Level, level(), both[0].id},
                                            "points",
                                            joined(both[0], both[1]).points},
                                   RemoveObject{{AssetKind::Level, level(), both[1].id}}},
                                  {both[0].id}});
}

} // namespace slimewright
