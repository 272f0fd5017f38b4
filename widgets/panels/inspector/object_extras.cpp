#include "widgets/panels/inspector/object_extras.h"

#include "model/geometry/level_solids.h"
#include "model/geometry/stage_shapes.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/field_editor.h"
#include "widgets/controls/fields/value_box.h"
#include "widgets/controls/theme/theme.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace slimewright {
namespace {

constexpr std::array parts = {PointPart::Position, PointPart::In, PointPart::Out};

/// It follows the kinds of Tangents in their list.
constexpr int cornerChoice = 3;

/// A point is shown by its place in the world, and a handle by its offset from that.
glm::dvec3 shownValueOf(const LevelObject& object, const Spline& spline, std::size_t index,
                        PointPart part)
{
    const glm::dvec3 place = toWorld(object, placeOf(spline, index, part));
    return tidied(part == PointPart::Position
                      ? place
                      : place - toWorld(object, spline.points[index].position));
}

/// Such as "Wired to Door, Laser."
QString wiringOf(const LevelObject& object, const Level& stage)
{
    QStringList others;
    for (const Connection& connection : connectionsOf(stage)) {
        const LevelObject& from = stage.objects[connection.from];
        const LevelObject& to = stage.objects[connection.to];
        if (from.id == object.id || to.id == object.id) {
            others.append(toQt(from.id == object.id ? to.name : from.name));
        }
    }
    if (deviceIn(object)->isSwitch()) {
        return others.empty()
                   ? "Drag its yellow plug to a door, a platform or a hazard."
                   : "Wired to " + others.join(", ") + ". The same drag again cuts a wire.";
    }
    return others.empty() ? "No switch is wired to it." : "Switched by " + others.join(", ") + ".";
}

QFormLayout* formIn(QWidget* widget)
{
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    return form;
}

} // namespace

ObjectExtras::ObjectExtras(Document& document, const LevelCommands& commands)
    : m_document(document)
    , m_summary(makeLabel({}, "muted"))
    , m_tangents(new QComboBox)
    , m_walls(new QComboBox)
    , m_pointControls(makePointControls())
    , m_wallChoice(makeWallChoice())
    , m_shiftControls(makeShiftControls())
{
    m_summary->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->addWidget(m_summary);
    column->addWidget(m_pointControls);
    column->addWidget(m_wallChoice);
    column->addWidget(m_shiftControls);
    for (const QAction* action : commands.special()) {
        auto* button = new QPushButton(action->icon(), action->text());
        button->setObjectName(action->text());
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    connect(&document, &Document::changed, this, &ObjectExtras::refresh);
    connect(&document, &Document::selectionChanged, this, &ObjectExtras::refresh);
    refresh();
}

QWidget* ObjectExtras::makePointControls()
{
    auto* controls = new QWidget;
    QFormLayout* form = formIn(controls);
    constexpr std::array labels = {"Point", "Handle in", "Handle out"};
    for (std::size_t row = 0; row < parts.size(); ++row) {
        const Field field{.key = labels.at(row),
                          .label = labels.at(row),
                          .unit = "m",
                          .type = FieldType::Vector,
                          .range = {-Level::farthest, Level::farthest}};
        FieldEditor* editor = m_partEditors.at(row) =
            FieldEditor::create(field, m_document.project());
        editor->setObjectName(labels.at(row));
        form->addRow(labels.at(row), editor);
        connect(editor, &FieldEditor::axisEdited, this,
                [this, part = parts.at(row)](int axis, double number) {
                    editPoints("Move a point", [&](const LevelObject& object, Spline& spline,
                                                   std::size_t index) {
                        glm::dvec3 place = toWorld(object, placeOf(spline, index, part));
                        place[axis] += number - shownValueOf(object, spline, index, part)[axis];
                        movePart(spline, index, part, toOwnSpace(object, place));
                    });
                });
    }
    m_tangents->setObjectName("tangents");
    m_tangents->addItems({"Automatic", "Mirrored", "Broken", "Corner"});
    form->addRow("Tangents", m_tangents);
    connect(m_tangents, &QComboBox::activated, this, [this](int choice) {
        editPoints("Set the tangents", [&](const LevelObject&, Spline& spline, std::size_t index) {
            if (choice == cornerChoice) {
                spline.points[index] = cornerAt(spline.points[index].position);
            } else {
                setTangents(spline, index, static_cast<Tangents>(choice));
            }
        });
    });
    return controls;
}

/// Several objects have no one place to type, so they are moved and turned by an amount.
QWidget* ObjectExtras::makeShiftControls()
{
    auto* controls = new QWidget;
    QFormLayout* form = formIn(controls);
    for (const bool isTurn : {false, true}) {
        const char* label = isTurn ? "Turn by" : "Move by";
        const Field field{.key = label,
                          .label = label,
                          .unit = isTurn ? "°" : "m",
                          .type = FieldType::Vector,
                          .range = {-Level::farthest, Level::farthest}};
        FieldEditor* editor = FieldEditor::create(field, m_document.project());
        editor->setObjectName(label);
        editor->showValue(glm::dvec3(0.0));
        form->addRow(label, editor);
        connect(editor, &FieldEditor::axisEdited, this, [this, isTurn](int axis, double number) {
            glm::dvec3 amount(0.0);
            amount[axis] = number;
            const Transform transform = isTurn ? Transform{.turn = axesOf({.rotation = amount})}
                                               : Transform{.shift = amount};
            m_document.edit(isTurn ? "Rotate" : "Move",
                            transformObjects(m_document.project(),
                                             m_document.current(AssetKind::Level),
                                             m_document.selectedObjects(), transform));
        });
    }
    return controls;
}

QWidget* ObjectExtras::makeWallChoice()
{
    auto* choice = new QWidget;
    m_walls->setObjectName("wall");
    m_walls->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    formIn(choice)->addRow("Wall", m_walls);
    connect(m_walls, &QComboBox::activated, this, [this] {
        m_document.edit("Choose the wall",
                        {SetField{m_document.selection(), "wall",
                                  m_walls->currentData().toString().toStdString()}});
    });
    return choice;
}

void ObjectExtras::refresh()
{
    const LevelObject* object = m_document.soleObject();
    const Spline* spline = object != nullptr ? splineIn(*object) : nullptr;
    const auto* handle = object != nullptr ? std::get_if<Handle>(&object->shape) : nullptr;
    const auto mesh = m_document.project().meshes.find(m_document.selection().asset);
    const bool isMesh =
        m_document.selection().kind == AssetKind::Mesh && mesh != m_document.project().meshes.end();

    const Device* device = object != nullptr ? deviceIn(*object) : nullptr;
    const bool hasWires = device != nullptr && (device->isSwitch() || device->takesWires());
    m_summary->setVisible(spline != nullptr || isMesh || hasWires);
    m_pointControls->setVisible(spline != nullptr && !m_document.selectedPoints().indices.empty());
    m_wallChoice->setVisible(handle != nullptr);
    m_shiftControls->setVisible(m_document.selectedObjects().size() > 1 ||
                                (object != nullptr && is<Group>(*object)));
    keepToThePlane(m_document.currentLevel() != nullptr && m_document.currentLevel()->isStage);

    if (spline != nullptr) {
        showPoints(*object, *spline);
    } else if (handle != nullptr) {
        showWalls(*object, *handle);
    } else if (hasWires) {
        m_summary->setText(wiringOf(*object, *m_document.currentLevel()));
    } else if (isMesh) {
        m_summary->setText(QString("%1 triangles").arg(mesh->second.triangles->faces.size()));
    }
}

/// In a stage things move only along X and Y, and turn only about Z.
void ObjectExtras::keepToThePlane(bool isStage)
{
    for (const FieldEditor* editor : findChildren<FieldEditor*>()) {
        const bool isTurn = editor->objectName() == "Turn by";
        const QList<ValueBox*> boxes = editor->findChildren<ValueBox*>();
        for (ValueBox* box : boxes) {
            box->setVisible(!isStage || isTurn == (box == boxes.back()));
        }
    }
}

void ObjectExtras::showPoints(const LevelObject& object, const Spline& spline)
{
    const std::set<std::size_t>& selected = m_document.selectedPoints().indices;
    const SplinePath path(clampedToRanges(object));
    m_summary->setText(QString("%1 m long. %2 of %3 points selected.")
                           .arg(path.length(), 0, 'f', 2)
                           .arg(selected.size())
                           .arg(spline.points.size()));
    if (selected.empty()) {
        return;
    }
    for (std::size_t row = 0; row < parts.size(); ++row) {
        std::vector<Value> values;
        values.reserve(selected.size());
        for (const std::size_t index : selected) {
            values.emplace_back(shownValueOf(object, spline, index, parts.at(row)));
        }
        m_partEditors.at(row)->showValue(values.front());
        m_partEditors.at(row)->showMixture(values);
    }
    const SplinePoint& first = spline.points[*selected.begin()];
    m_tangents->setCurrentIndex(isCorner(first) ? cornerChoice : static_cast<int>(first.tangents));
}

/// The choice is of the nearest solid objects, since a level may have thousands.
void ObjectExtras::showWalls(const LevelObject& object, const Handle& handle)
{
    constexpr std::size_t mostChoices = 12;
    std::multimap<double, const LevelObject*> nearest;
    for (const LevelObject& other : m_document.currentLevel()->objects) {
        if (other.id == handle.wall) {
            nearest.emplace(std::numeric_limits<double>::lowest(), &other);
        } else if (isSolid(other)) {
            nearest.emplace(
                nearestSurface(outlineOf(clampedToRanges(other), m_document.project().meshes),
                               object.position)
                    .distance,
                &other);
        }
        if (nearest.size() > mostChoices) {
            nearest.erase(std::prev(nearest.end()));
        }
    }
    m_walls->clear();
    for (const auto& [distance, wall] : nearest) {
        m_walls->addItem(toQt(wall->name), toQt(wall->id));
    }
    m_walls->addItem("(none)", QString());
    const int chosen = m_walls->findData(toQt(handle.wall));
    m_walls->setCurrentIndex(chosen < 0 ? m_walls->count() - 1 : chosen);
}

void ObjectExtras::editPoints(
    const QString& description,
    const std::function<void(const LevelObject&, Spline&, std::size_t)>& edit)
{
    const LevelObject* object = m_document.soleObject();
    if (object == nullptr || splineIn(*object) == nullptr) {
        return;
    }
    Spline spline = *splineIn(*object);
    for (const std::size_t index : m_document.selectedPoints().indices) {
        edit(*object, spline, index);
    }
    m_document.edit(description, {SetField{m_document.selection(), "points", spline.points}});
}

} // namespace slimewright
