#include "view/screens/howitworks/codeview.h"

#include "view/style/painting.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace {

// A wrapped line gets a hanging indent, so that the code keeps its shape.
void addLine(QTextCursor &cursor, const QString &line, const QTextCharFormat &format,
             const QBrush &background = {})
{
    const qreal hanging = QFontMetricsF(format.font()).horizontalAdvance(QString(10, u' '));
    QTextBlockFormat block;
    block.setBackground(background);
    block.setLeftMargin(hanging);
    block.setTextIndent(-hanging);
    if (!cursor.atStart())
        cursor.insertBlock();
    cursor.setBlockFormat(block);
    cursor.setBlockCharFormat(format);
    cursor.insertText(line, format);
}

void addText(QTextCursor &cursor, const QString &text, const QTextCharFormat &format,
             const QBrush &background, qreal indent)
{
    QTextBlockFormat block;
    block.setBackground(background);
    block.setTextIndent(indent);
    cursor.insertBlock(block, format);
    cursor.insertText(text, format);
}

QTextCharFormat textFormat(const QFont &font, const QColor &color)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color);
    return format;
}

} // namespace

CodeView::CodeView(QWidget *parent)
    : QTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    // With a caret, a screen reader can go through it line by line.
    setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAutoFillBackground(false);
    // Scrolling must not move the card that is painted behind the text.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { viewport()->update(); });
}

void CodeView::setTrace(const Trace &trace)
{
    if (trace == m_trace)
        return;
    m_trace = trace;
    fill();
}

// A font size that fits most traces without scrolling, but is no smaller than the desktop's.
int CodeView::fittingFontSize() const
{
    const int fitting = std::min(width() / 43, height() / 22);
    return std::max(fitting, ems(window(), 1));
}

void CodeView::fill()
{
    const Colors colors(palette());
    m_fontSize = fittingFontSize();
    const QFont fixed = withSize(QFontDatabase::systemFont(QFontDatabase::FixedFont), m_fontSize);
    const QFont plain = withSize(font(), m_fontSize); // so that values do not look like code
    const QColor highlight = mix(colors.card, colors.good, colors.isHighContrast ? 0 : 0.18);
    document()->setDocumentMargin(m_fontSize * 0.7);
    // One edit block: Qt reports each edit to a screen reader, and too many make Orca drop speech.
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    int lastValue = 0;
    for (qsizetype index = 0; index < m_trace.code.size(); ++index) {
        const QString &line = m_trace.code[index];
        if (index != m_trace.running) {
            const bool isComment = line.trimmed().startsWith(u"//");
            addLine(
                cursor, line,
                textFormat(fixed, readableOn(colors.card, isComment ? colors.muted : colors.text)));
            continue;
        }
        addLine(cursor, line, textFormat(boldFont(fixed), colors.textColorOn(colors.good)),
                colors.good);
        for (const QString &value : std::as_const(m_trace.values))
            addText(cursor, value, textFormat(plain, readableOn(highlight, colors.text)), highlight,
                    m_fontSize * 4.8);
        lastValue = cursor.position();
    }
    if (m_trace.hasNote)
        addText(cursor, Trace::noteForC(), textFormat(plain, readableOn(colors.card, colors.muted)),
                {}, 0);
    cursor.endEditBlock();
    cursor.setPosition(lastValue);
    verticalScrollBar()->setValue(0);
    setTextCursor(cursor); // which scrolls down just far enough to show it
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QTextEdit::resizeEvent(event);
    if (fittingFontSize() != m_fontSize)
        fill();
    ensureCursorVisible();
}

void CodeView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::FontChange
        || type == QEvent::LanguageChange)
        fill();
}

void CodeView::paintEvent(QPaintEvent *event)
{
    const Colors colors(palette());
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? roundPen(colors.text, 2) : colors.outline(1));
    painter.setBrush(colors.card);
    painter.drawRoundedRect(inset(viewport()->rect(), 1), ems(this, 0.6), ems(this, 0.6));
    painter.end();
    QTextEdit::paintEvent(event);
}
