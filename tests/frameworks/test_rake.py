from resolver import check


def test_a_file_of_tasks_is_a_command():
    check("""
        #- lib/tasks/sweep.rake
        task(sweep: :environment) { puts 1 }
        # ^ entry command
        #- lib/plan.rb
        task(:sweep) { puts 1 }
        # ^ entry nothing
    """)
