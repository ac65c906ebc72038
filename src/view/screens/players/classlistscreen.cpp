#include "view/screens/players/classlistscreen.h"

#include "ui_classlistscreen.h"
#include "view/style/painting.h"

#include <QApplication>
#include <QHeaderView>

ClassListScreen::ClassListScreen(const Context &context, const ClassList &list)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::ClassListScreen>())
    , m_list(list, context.model.roster)
{
    setUpForm(*m_ui);
    setContent(m_ui->previewTable, FullWidth);
    addPrimaryButton(m_ui->confirmAddButton, Icon::Plus);
    m_ui->previewTable->setModel(&m_list);
    m_ui->previewTable->hideColumn(ClassListModel::NoteColumn);
    const int firstPupil = std::max(static_cast<int>(list.isRowTicked.indexOf(true)), 0);
    m_ui->previewTable->setCurrentIndex(m_list.index(1 + firstPupil, ClassListModel::NameColumn));
    m_ui->previewTable->horizontalHeader()->setResizeContentsPrecision(60); // rows, to be quick
    connect(m_ui->confirmAddButton, &QPushButton::clicked, this, &ClassListScreen::accept);
    connect(&m_list, &ClassListModel::dataChanged, this, [this] { refresh(Narration::Status); });
    // Qt tells a screen reader of the table when it gets the focus, but not of its current cell.
    // The connection ends with m_list, since the focus also moves as the widgets are destroyed.
    connect(qApp, &QApplication::focusChanged, &m_list, [this](QWidget *, QWidget *now) {
        if (now == m_ui->previewTable)
            say(m_ui->previewTable->currentIndex().data(Qt::AccessibleTextRole).toString());
    });
}

ClassListScreen::~ClassListScreen() = default;

void ClassListScreen::accept()
{
    m_ui->confirmAddButton->setFocus(); // which ends an edit, and keeps what was typed
    emit accepted(m_list.namesToAdd());
    goBack();
}

// F2 is the usual key for editing, but here it is the shortcut for Restart.
bool ClassListScreen::handleKey(int key)
{
    QTableView *table = m_ui->previewTable;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter || window()->focusWidget() != table || table->currentIndex().row() < 1)
        return false;
    table->setCurrentIndex(table->currentIndex().siblingAtColumn(ClassListModel::NameColumn));
    table->edit(table->currentIndex());
    return true;
}

QString ClassListScreen::title() const
{
    return m_ui->heading->text();
}

ScreenState ClassListScreen::state() const
{
    ScreenState state;
    state.status = tr("Names to add: %1").arg(m_list.namesToAdd().size());
    if (m_list.problemCount() > 0) {
        state.messages.coach = {tr("Names left out: %1").arg(m_list.problemCount()),
                                tr("Double-click a name to change it.")};
    } else {
        state.messages.coach.line = tr(
            "Tick the columns of a name, in the order you want. Double-click a name to change it.");
    }
    state.speech.instruction = tr("In the table, Space ticks, and Enter changes a name.");
    return state;
}

void ClassListScreen::updateWidgets()
{
    const qsizetype count = m_list.namesToAdd().size();
    m_ui->confirmAddButton->setText(tr("Add players (%1)").arg(count));
    m_ui->confirmAddButton->setAvailable(true, count > 0);
    if (count > 0)
        setDefaultFocus(m_ui->confirmAddButton);
    else
        setDefaultFocus(m_ui->previewTable);
}

void ClassListScreen::arrangeContent(const ScreenLayout &layout)
{
    PageScreen::arrangeContent(layout);
    QTableView *table = m_ui->previewTable;
    table->verticalHeader()->setDefaultSectionSize(ems(this, 2.3));
    table->horizontalHeader()->setMinimumSectionSize(ems(this, 2.6));
    table->resizeColumnsToContents();

    // A long address must not push the other columns out of view. No width depends on the ticks,
    // or a box would move away as it is clicked.
    for (int column = 0; column < m_list.columnCount(); ++column)
        table->setColumnWidth(column, std::min(table->columnWidth(column), ems(this, 6)));
    table->setColumnWidth(ClassListModel::NameColumn, std::max(ems(this, 13), table->width() / 4));

    // For the same reason, the column of notes stays once it has appeared.
    if (m_list.problemCount() > 0)
        table->showColumn(ClassListModel::NoteColumn);
    table->setColumnWidth(ClassListModel::NoteColumn, ems(this, 10));
}
