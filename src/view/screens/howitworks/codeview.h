#pragma once

#include "view/screens/howitworks/trace.h"

#include <QTextEdit>

// A few lines of the source. The running line is highlighted, with its values under it.
class CodeView : public QTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget *parent = nullptr);

    const Trace &trace() const { return m_trace; }
    void setTrace(const Trace &trace);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int fittingFontSize() const;
    void fill();

    Trace m_trace;
    int m_fontSize = 0; // in pixels
};
