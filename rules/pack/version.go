package pack

import "reflect"

// latestFormat is the highest version of the pack format. A field with the tag since:"2" is new in it.
const latestFormat = 2

// formatOf returns the lowest version of the format that holds a Pack or Changes.
func formatOf(file any) int {
	if usesFormat2(reflect.ValueOf(file).Elem()) {
		return 2
	}
	return 1
}

func usesFormat2(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			if usesFormat2(v.Index(i)) {
				return true
			}
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[Table]() && v.FieldByName("Rows").Len() == 0 {
			return true // format 1 has no blank tables
		}
		for i := range v.NumField() {
			isNew := v.Type().Field(i).Tag.Get("since") != ""
			if isNew && !isEmpty(v.Field(i)) || !isNew && usesFormat2(v.Field(i)) {
				return true
			}
		}
	}
	return false
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		return v.Len() == 0
	}
	if v.Type() == reflect.TypeFor[Campaign]() { // whose lists may have been emptied by an edit
		for _, field := range v.Fields() {
			if !isEmpty(field) {
				return false
			}
		}
		return true
	}
	return v.IsZero()
}
