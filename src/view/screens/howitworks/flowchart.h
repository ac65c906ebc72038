#pragma once

#include "view/screens/howitworks/flowtext.h"

#include <QWidget>

// The program's loop as a flow chart. Each question has an exit on the right, and two arrows lead
// back to the top. The path of the last move is highlighted.
class FlowChart : public QWidget
{
    Q_OBJECT

public:
    struct Path
    {
        Box reached = Box::Wait;
        std::optional<Ending> ending = {}; // empty while the program is still in that box
        std::optional<Refusal> refusal = {};
        QString letter = {}; // if that was typed in place of a number

        bool operator==(const Path &) const = default;
    };

    using QWidget::QWidget;

    static bool isQuestion(Box box);
    static Path pathTo(Ending ending, std::optional<Refusal> refusal = {});
    // A line for each box, with the answers that were given.
    static QString toText(const Path &path);
    const Path &path() const { return m_path; }
    void setPath(const Path &path);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    enum Light { Off, Passed, Reached };

    static QString exitText(Box question, const Path &path);
    void paintRow(QPainter &painter, Box box) const;
    void paintExit(QPainter &painter, Box question) const;
    void paintReturnArrows(QPainter &painter) const;
    void paintBox(QPainter &painter, const QRectF &box, const QString &text, Light light) const;
    void paintArrow(QPainter &painter, const QList<QPointF> &corners, bool isHighlighted) const;
    void paintText(QPainter &painter, const QRectF &area, const QString &text,
                   bool isHighlighted) const;
    QRectF boxRect(Box box) const;
    QRectF exitRect(Box question) const;
    QColor colorOfPath() const;
    QColor arrowColor(bool isHighlighted) const;

    Path m_path;
};
