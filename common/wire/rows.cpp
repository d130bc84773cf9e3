// Copies rows with Protobuf's reflection, after matching fields to columns once.
#include "common/wire/rows.hpp"

#include <stdexcept>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

namespace hollowgate::wire {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;
using Field = Binding::Field;

/// Whether `field` can be an integer column.
bool is_number(Field field) {
    const auto type = field->cpp_type();
    return !field->is_repeated() &&
           (type == FieldDescriptor::CPPTYPE_INT32 || type == FieldDescriptor::CPPTYPE_BOOL ||
            type == FieldDescriptor::CPPTYPE_ENUM);
}

/// Whether `field` can be a text column.
bool is_text(Field field) {
    return !field->is_repeated() && field->type() == FieldDescriptor::TYPE_STRING;
}

/// The layout of the table for `rows`, a field of a state message.
Layout layout_of(Field rows) {
    const Descriptor* row = rows->message_type();
    if (row == nullptr || row->field_count() > static_cast<int>(max_columns)) {
        throw std::logic_error(rows->full_name() + " cannot be a table");
    }
    Layout layout{.name = rows->name(), .single = !rows->is_repeated()};
    for (int i = 0; i < row->field_count(); ++i) {
        const Field field = row->field(i);
        if (is_text(field)) {
            layout.texts.push_back(field->name());
        } else if (!is_number(field)) {
            throw std::logic_error(field->full_name() + " cannot be a column");
        } else if (field->name() != "id") {
            layout.numbers.push_back(field->name());
        }
    }
    return layout;
}

/// The fields of `state` that have the names and kinds of the columns of `table`.
Binding bind_table(const Table& table, const Descriptor& state) {
    Binding binding{.like = table.emptied(), .rows = state.FindFieldByName(table.layout().name)};
    if (binding.rows == nullptr) return binding;
    const auto find = [&](const std::string& name, bool (*fits)(Field)) {
        const Field field = binding.rows->message_type()->FindFieldByName(name);
        return field != nullptr && fits(field) ? field : nullptr;
    };
    binding.id = find("id", is_number);
    for (const auto& name : table.layout().numbers)
        binding.numbers.push_back(find(name, is_number));
    for (const auto& name : table.layout().texts) binding.texts.push_back(find(name, is_text));
    return binding;
}

/// The value of the integer column `field` of `row`, whose reflection is `mirror`.
std::int32_t get_number(const Reflection& mirror, const Message& row, Field field) {
    switch (field->cpp_type()) {
        case FieldDescriptor::CPPTYPE_BOOL: return mirror.GetBool(row, field) ? 1 : 0;
        case FieldDescriptor::CPPTYPE_ENUM: return mirror.GetEnumValue(row, field);
        default: return mirror.GetInt32(row, field);
    }
}

/// Sets the integer column `field` of the cleared `row` to `value`, if there is such a field.
void set_number(const Reflection& mirror, Message& row, Field field, std::int32_t value) {
    if (field == nullptr || value == 0) return;
    switch (field->cpp_type()) {
        case FieldDescriptor::CPPTYPE_BOOL: return mirror.SetBool(&row, field, true);
        case FieldDescriptor::CPPTYPE_ENUM: return mirror.SetEnumValue(&row, field, value);
        default: return mirror.SetInt32(&row, field, value);
    }
}

/// Adds `row` to `table` as `binding` says.
void write_row(const Binding& binding, const Message& row, Table& table) {
    const Reflection& mirror = *row.GetReflection();
    const std::size_t index =
        table.add_row(binding.id != nullptr ? get_number(mirror, row, binding.id)
                                            : static_cast<std::int32_t>(table.ids().size()));
    const auto numbers = table.numbers(index);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = get_number(mirror, row, binding.numbers[i]);
    }
    const auto texts = table.texts(index);
    for (std::size_t i = 0; i < texts.size(); ++i)
        texts[i] = mirror.GetString(row, binding.texts[i]);
}

/// Fills `row` from the row at `index` of `table`, as `binding` says.
void read_row(const Binding& binding, const Table& table, std::size_t index, Message& row) {
    const Reflection& mirror = *row.GetReflection();
    set_number(mirror, row, binding.id, table.ids()[index]);
    const auto numbers = table.numbers(index);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        set_number(mirror, row, binding.numbers[i], numbers[i]);
    }
    const auto texts = table.texts(index);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        if (binding.texts[i] != nullptr) mirror.SetString(&row, binding.texts[i], texts[i]);
    }
}

}  // namespace

void RowWriter::write(const Message& state, Snapshot& snapshot) {
    if (type_ != state.GetDescriptor()) {
        type_ = state.GetDescriptor();
        bindings_.clear();
        for (int i = 0; i < type_->field_count(); ++i) {
            bindings_.push_back(bind_table(Table(layout_of(type_->field(i))), *type_));
        }
    }
    const Reflection& mirror = *state.GetReflection();
    for (const Binding& binding : bindings_) {
        Table& table = snapshot.tables.emplace_back(binding.like);
        if (binding.rows->is_repeated()) {
            const int rows = mirror.FieldSize(state, binding.rows);
            table.reserve(static_cast<std::size_t>(rows));
            for (int i = 0; i < rows; ++i) {
                write_row(binding, mirror.GetRepeatedMessage(state, binding.rows, i), table);
            }
        } else {
            write_row(binding, mirror.GetMessage(state, binding.rows), table);
        }
    }
}

void RowReader::read(const Snapshot& snapshot, Message& state) {
    state.Clear();
    const Reflection& mirror = *state.GetReflection();
    for (std::size_t t = 0; t < snapshot.tables.size(); ++t) {
        const Table& table = snapshot.tables[t];
        if (t == bindings_.size()) {
            bindings_.push_back(bind_table(table, *state.GetDescriptor()));
        } else if (!bindings_[t].like.same_layout(table)) {
            bindings_[t] = bind_table(table, *state.GetDescriptor());
        }
        const Binding& binding = bindings_[t];
        if (binding.rows == nullptr) continue;
        for (std::size_t index = 0; index < table.ids().size(); ++index) {
            read_row(binding, table, index,
                     binding.rows->is_repeated() ? *mirror.AddMessage(&state, binding.rows)
                                                 : *mirror.MutableMessage(&state, binding.rows));
        }
    }
}

}  // namespace hollowgate::wire
