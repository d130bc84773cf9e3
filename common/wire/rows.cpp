// Fields are matched to columns once. A server writes every row in every tick, so it reads them
// from the state's encoding, at a third of the cost of reflection. A client sets them by
// reflection.
#include "common/wire/rows.hpp"

#include <array>
#include <stdexcept>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include "common/core/field_tag.hpp"

namespace hollowgate::wire {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;
using Field = Binding::Field;

constexpr std::uint8_t no_column = 255;  ///< Of a field's number that its row's type does not use.

/// Whether `field` can be an integer column.
bool is_number(Field field) {
    constexpr std::array varints{FieldDescriptor::TYPE_INT32, FieldDescriptor::TYPE_SINT32,
                                 FieldDescriptor::TYPE_BOOL, FieldDescriptor::TYPE_ENUM};
    return !field->is_repeated() && std::ranges::count(varints, field->type()) > 0;
}

/// Whether `field` can be a text column.
bool is_text(Field field) {
    return !field->is_repeated() && field->type() == FieldDescriptor::TYPE_STRING;
}

/// The layout of the table for `rows`, a field of a state message.
Layout layout_of(Field rows) {
    const Descriptor* row = rows->message_type();
    if (row == nullptr || row->field_count() > static_cast<int>(max_columns)) {
        throw std::logic_error(std::string(rows->full_name()) + " cannot be a table");
    }
    Layout layout{.name = std::string(rows->name()), .single = !rows->is_repeated()};
    for (int i = 0; i < row->field_count(); ++i) {
        const Field field = row->field(i);
        if (is_text(field)) {
            layout.texts.emplace_back(field->name());
        } else if (!is_number(field)) {
            throw std::logic_error(std::string(field->full_name()) + " cannot be a column");
        } else if (field->name() != "id") {
            layout.numbers.emplace_back(field->name());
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

/// Sets the integer column `field` of the cleared `row` to `value`, if there is such a field.
void set_number(const Reflection& mirror, Message& row, Field field, std::int32_t value) {
    if (field == nullptr || value == 0) return;
    switch (field->cpp_type()) {
        case FieldDescriptor::CPPTYPE_BOOL: return mirror.SetBool(&row, field, true);
        case FieldDescriptor::CPPTYPE_ENUM: return mirror.SetEnumValue(&row, field, value);
        default: return mirror.SetInt32(&row, field, value);
    }
}

/// Takes a varint off the front of `bytes`, which Protobuf has just written.
std::uint32_t take_varint(std::string_view& bytes) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) return static_cast<std::uint32_t>(value);
    }
}

/// Takes a text or a message, behind its length, off the front of such `bytes`.
std::string_view take_delimited(std::string_view& bytes) {
    const std::uint32_t size = take_varint(bytes);
    const std::string_view part = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return part;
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

void RowWriter::plan_for(const Descriptor& type) {
    type_ = &type;
    plans_.clear();
    for (int i = 0; i < type.field_count(); ++i) {
        const Binding binding = bind_table(Table(layout_of(type.field(i))), type);
        Plan& plan = plans_.emplace_back(Plan{binding.like, binding.rows->number()});
        const auto put = [&](Field field, Slot::Kind kind, std::size_t column) {
            plan.slots.resize(std::max<std::size_t>(plan.slots.size(), field->number() + 1),
                              {.column = no_column});
            plan.slots[field->number()] = {kind, field->type() == FieldDescriptor::TYPE_SINT32,
                                           static_cast<std::uint8_t>(column)};
        };
        plan.has_ids = binding.id != nullptr;
        if (plan.has_ids) put(binding.id, Slot::Kind::id, 0);
        for (std::size_t c = 0; c < binding.numbers.size(); ++c)
            put(binding.numbers[c], Slot::Kind::number, c);
        for (std::size_t c = 0; c < binding.texts.size(); ++c)
            put(binding.texts[c], Slot::Kind::text, c);
    }
}

void RowWriter::add_row(const Plan& plan, std::string_view row, Table& table) {
    std::int32_t id = plan.has_ids ? 0 : static_cast<std::int32_t>(table.ids().size());
    std::array<std::int32_t, max_columns> numbers{};
    std::array<std::string_view, max_columns> texts;
    while (!row.empty()) {
        const FieldTag tag(take_varint(row));
        const auto number = static_cast<std::size_t>(tag.number);
        const Slot slot =
            number < plan.slots.size() ? plan.slots[number] : Slot{.column = no_column};
        const bool text = slot.kind == Slot::Kind::text;
        // A row from a save may have fields that are unknown here. Protobuf writes those last.
        if (slot.column == no_column || tag.type != (text ? WireType::delimited : WireType::varint))
            break;
        if (text) {
            texts[slot.column] = take_delimited(row);
            continue;
        }
        const std::uint32_t bits = take_varint(row);
        (slot.kind == Slot::Kind::id ? id : numbers[slot.column]) =
            static_cast<std::int32_t>(slot.zigzag ? (bits >> 1U) ^ (0U - (bits & 1U)) : bits);
    }
    table.add_row(id, numbers, std::span(texts).first(table.layout().texts.size()));
}

void RowWriter::write(const Message& state, Snapshot& snapshot) {
    if (type_ != state.GetDescriptor()) plan_for(*state.GetDescriptor());
    std::ignore = state.SerializeToString(&encoded_);
    const std::size_t first = snapshot.tables.size();
    for (const Plan& plan : plans_) snapshot.tables.emplace_back(plan.like).reserve(plan.rows);
    const std::span<Table> tables = std::span(snapshot.tables).subspan(first);
    for (std::string_view rest = encoded_; !rest.empty();) {
        const FieldTag tag(take_varint(rest));
        const auto plan = std::ranges::find(plans_, tag.number, &Plan::field);
        if (plan == plans_.end() || tag.type != WireType::delimited) break;  // Likewise.
        add_row(*plan, take_delimited(rest), tables[plan - plans_.begin()]);
    }
    for (std::size_t t = 0; t < plans_.size(); ++t) {
        if (tables[t].layout().single && tables[t].ids().empty()) tables[t].add_row(0);
        plans_[t].rows = tables[t].ids().size();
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
