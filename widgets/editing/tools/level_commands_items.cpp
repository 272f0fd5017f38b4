#include "model/edit/references.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/tools/level_commands.h"
#include "widgets/editing/tools/placing.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QRandomGenerator>

namespace slimewright {

// The commands on items, requesters and hint cameras.

void LevelCommands::addItemCommands()
{
    const auto isSole = [this](bool (*test)(const LevelObject&)) {
        return [this, test] {
            return m_document.soleObject() != nullptr && test(*m_document.soleObject());
        };
    };
    const auto row = [this] {
        return m_document.selection().isObject()
                   ? rowFor(m_document.project(),
                            *findObject(m_document.project(), m_document.selection()))
                   : std::nullopt;
    };
    m_special += {
        add("scatter", "Scatter More…", {}, isSole(is<PlacedItem>), [this] { scatter(); }),
        add("hintCamera", "Set from This View", {}, isSole(is<HintCamera>),
            [this] { aimHintCamera(); }),
        add("preview", "Look Through It", {}, isSole(is<HintCamera>),
            [this] { lookThrough(*m_document.soleObject()); }),
        add(
            "table", "Show in the Table", {}, [row] { return row().has_value(); },
            [this, row] { m_document.reveal(row().value_or(Address{})); }),
    };
}

void LevelCommands::scatter()
{
    QDialog dialog(m_window);
    dialog.setWindowTitle("Scatter");
    auto* count = new QSpinBox;
    count->setObjectName("count");
    count->setRange(1, 1000);
    count->setValue(m_scattering.count);
    auto* radius = new QDoubleSpinBox;
    radius->setObjectName("radius");
    radius->setRange(0.2, 200.0);
    radius->setDecimals(1);
    radius->setSuffix(" m");
    radius->setValue(m_scattering.radius);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("Scatter", QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow("How many more", count);
    form->addRow("Radius round this one", radius);
    form->addRow(buttons);
    count->selectAll();
    if (dialog.exec() != QDialog::Accepted || m_document.soleObject() == nullptr) {
        return;
    }

    m_scattering = {count->value(), radius->value(), QRandomGenerator::global()->generate()};
    const ObjectEdit edit =
        scatterObject(m_document.project(), m_document.selection(), m_scattering);
    if (!edit.changes.empty()) {
        m_document.perform("Scatter", edit);
    }
    if (std::ssize(edit.changes) < m_scattering.count) {
        showError(m_window,
                  QString("%1 of %2 were placed.").arg(edit.changes.size()).arg(m_scattering.count),
                  {.cause = "There is no more open, level ground there.",
                   .cure = "Scatter them more widely."});
    }
}

void LevelCommands::aimHintCamera()
{
    const LevelObject& before = *m_document.soleObject();
    m_document.edit("Set the hint camera",
                    changesTo(level(), before, aimedLike(before, poseOfView())));
}

} // namespace slimewright
